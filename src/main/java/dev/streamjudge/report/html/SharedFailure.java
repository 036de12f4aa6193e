package dev.streamjudge.report.html;

import dev.streamjudge.io.NaturalOrder;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Tally;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Programs that fail the same test of a problem in the same way, and so are likely to share a mistake.
 *
 * @param example the one with the shortest failing input
 */
record SharedFailure(PageRow example, int programs, Shortlist<String> authors, List<StatusCount> verdicts) {
    private static final int MAX_AUTHORS = 30;

    /** Returns the groups of two or more authors, the largest first. */
    static List<SharedFailure> among(List<PageRow> rows) {
        return rows.stream()
                .filter(row -> !row.test().isEmpty())
                .collect(Collectors.groupingBy(
                        row -> List.of(row.problem(), row.test(), row.mistake()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .filter(members -> members.stream()
                                .map(row -> row.hasAuthor() ? row.author() : "#" + row.number())
                                .distinct()
                                .count()
                        > 1)
                .map(SharedFailure::of)
                // Groups are ranked by authors first, so that one author's many attempts do not lead the list.
                .sorted(Comparator.<SharedFailure>comparingLong(
                                group -> group.authors().total())
                        .thenComparingInt(SharedFailure::programs)
                        .reversed())
                .toList();
    }

    private static SharedFailure of(List<PageRow> members) {
        Tally verdicts = new Tally();
        members.forEach(member -> verdicts.add(member.status()));
        List<String> authors = members.stream()
                .filter(PageRow::hasAuthor)
                .map(PageRow::author)
                .distinct()
                .sorted(NaturalOrder.OF_NAMES)
                .toList();
        PageRow example = members.stream()
                .min(Comparator.comparingInt(SharedFailure::inputLength))
                .orElseThrow();
        return new SharedFailure(example, members.size(), Shortlist.of(authors, MAX_AUTHORS), StatusCount.of(verdicts));
    }

    private static int inputLength(PageRow row) {
        Evidence evidence = row.evidence();
        return evidence == null || evidence.failure() == null
                ? Integer.MAX_VALUE
                : evidence.failure().input().length();
    }

    String size() {
        return Labels.count(programs, "program")
                + (authors.total() == 0 ? "" : " by " + Labels.count(authors.total(), "author"));
    }
}
