package dev.streamjudge.report.html;

import dev.streamjudge.io.NaturalOrder;
import dev.streamjudge.report.Labels;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** An author's dated attempts in order, at each problem that they tried more than once. */
record Attempts(String author, List<Series> problems) {
    record DatedRow(PageRow row, OffsetDateTime time) {
        String day() {
            return time.toLocalDate().toString();
        }

        String minute() {
            return PageRow.minute(time);
        }
    }

    record Series(String problem, List<DatedRow> attempts) {}

    static List<Attempts> among(List<PageRow> rows) {
        List<DatedRow> attempts = new ArrayList<>();
        for (PageRow row : rows) {
            if (row.graded() && row.hasAuthor() && row.submittedAt() != null) {
                attempts.add(new DatedRow(row, row.submittedAt()));
            }
        }
        attempts.sort(Comparator.comparing(DatedRow::time, OffsetDateTime.timeLineOrder()));
        return groups(attempts, PageRow::author).entrySet().stream()
                .map(group -> new Attempts(group.getKey(), series(group.getValue())))
                .filter(own -> !own.problems().isEmpty())
                .toList();
    }

    private static List<Series> series(List<DatedRow> attempts) {
        return groups(attempts, PageRow::problem).entrySet().stream()
                .filter(group -> group.getValue().size() > 1)
                .map(group -> new Series(group.getKey(), group.getValue()))
                .toList();
    }

    private static Map<String, List<DatedRow>> groups(List<DatedRow> attempts, Function<PageRow, String> key) {
        return attempts.stream()
                .collect(Collectors.groupingBy(
                        attempt -> key.apply(attempt.row()),
                        () -> new TreeMap<>(NaturalOrder.OF_NAMES),
                        Collectors.toList()));
    }

    String size() {
        int attempts =
                problems.stream().mapToInt(series -> series.attempts().size()).sum();
        return Labels.count(attempts, "attempt") + " at " + Labels.count(problems.size(), "problem");
    }

    long wronglyAccepted() {
        return problems.stream()
                .flatMap(series -> series.attempts().stream())
                .filter(attempt -> attempt.row().onceAccepted())
                .count();
    }
}
