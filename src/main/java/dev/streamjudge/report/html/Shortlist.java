package dev.streamjudge.report.html;

import java.util.List;

/** The start of a list, and how many items follow it. */
record Shortlist<T>(List<T> shown, long total) {
    static <T> Shortlist<T> of(List<T> items, int max) {
        return of(items, max, items.size());
    }

    /** For items that are themselves only a part of the total. */
    static <T> Shortlist<T> of(List<T> items, int max, long total) {
        return new Shortlist<>(items.subList(0, Math.min(max, items.size())), total);
    }

    long more() {
        return total - shown.size();
    }
}
