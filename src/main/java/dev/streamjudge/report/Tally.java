package dev.streamjudge.report;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts by name. Names may be people's text, so those past a limit share one count. */
public final class Tally {
    static final String OTHER = "(other)";
    public static final int MAX_NAMES = 50;

    private final Map<String, Long> counts = new HashMap<>();
    private long total;

    /** Counts one more, and returns the name under which it was counted. */
    public String add(String name) {
        String counted = counts.size() < MAX_NAMES || counts.containsKey(name) ? name : OTHER;
        counts.merge(counted, 1L, Long::sum);
        total++;
        return counted;
    }

    public long count(String name) {
        return counts.getOrDefault(name, 0L);
    }

    public long total() {
        return total;
    }

    public List<String> names(Comparator<String> order) {
        return counts.keySet().stream().sorted(order).toList();
    }

    public List<String> commonestFirst() {
        return names(Comparator.comparingLong(this::count).reversed().thenComparing(Comparator.naturalOrder()));
    }
}
