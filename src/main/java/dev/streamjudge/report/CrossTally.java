package dev.streamjudge.report;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts verdicts under headings, such as problems. The caller keeps the headings few. */
public final class CrossTally {
    private final Map<String, Tally> byHeading = new HashMap<>();
    private final Tally all = new Tally();

    void add(String heading, String verdict) {
        byHeading.computeIfAbsent(heading, unused -> new Tally()).add(verdict);
        all.add(verdict);
    }

    public List<String> headings(Comparator<String> order) {
        return byHeading.keySet().stream().sorted(order).toList();
    }

    public List<String> verdicts() {
        return all.names(Statuses.ORDER);
    }

    public Tally under(String heading) {
        return byHeading.getOrDefault(heading, new Tally());
    }

    public Tally all() {
        return all;
    }
}
