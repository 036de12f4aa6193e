package dev.streamjudge.report;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts by name. Names may be people's text, so those past a limit share one count. */
public final class Tally {
    static final String OTHER = "(other)";
    public static final int MAX_NAMES = 50;

    private final Map<String, long[]> counts = new HashMap<>();
    private long total;

    /** Counts one more, and returns the name under which it was counted. */
    public String add(String name) {
        String counted = counts.size() < MAX_NAMES || counts.containsKey(name) ? name : OTHER;
        counts.computeIfAbsent(counted, unused -> new long[1])[0]++;
        total++;
        return counted;
    }

    public long count(String name) {
        long[] count = counts.get(name);
        return count == null ? 0 : count[0];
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
