package dev.streamjudge.report.html;

import dev.streamjudge.report.Statuses;
import dev.streamjudge.report.Tally;
import java.util.List;

/** How many rows have a status, for the page. */
record StatusCount(String status, long count) {
    static List<StatusCount> of(Tally statuses) {
        return statuses.names(Statuses.ORDER).stream()
                .map(status -> new StatusCount(status, statuses.count(status)))
                .toList();
    }

    String meaning() {
        return Statuses.meaning(status);
    }

    /** Returns the count without separators, for a style. */
    String weight() {
        return Long.toString(count);
    }
}
