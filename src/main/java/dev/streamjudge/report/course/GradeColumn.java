package dev.streamjudge.report.course;

import dev.streamjudge.io.Excerpts;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The column of a roster that takes the points.
 *
 * @param index past the last column if it is to be added
 * @param outOf what the roster says that it is worth, if it does
 */
public record GradeColumn(int index, String heading, boolean added, OptionalDouble outOf, boolean decimalComma) {
    private static final Pattern CANVAS_ASSIGNMENT = Pattern.compile("(.*?)\\s*\\(\\d+\\)\\s*");
    private static final List<String> USUAL_HEADINGS = List.of("grade", "pointsawarded", "points", "score", "성적", "점수");
    private static final List<String> MAXIMA = List.of("maximumgrade", "pointsavailable", "최고성적");

    /**
     * Picks the column. It never takes one that may hold another assignment's points.
     *
     * @param wanted the heading that the user gave, which is added if the roster lacks it
     * @param assignment names under which the roster may know this work; the first is the heading of a column that is added
     */
    public static GradeColumn of(Roster roster, @Nullable String wanted, List<String> assignment) throws IOException {
        List<Integer> found = wanted != null
                ? called(roster, List.of(wanted))
                : called(roster, roster.isCanvas() ? assignment : USUAL_HEADINGS);
        if (found.isEmpty() && wanted == null) {
            found = roster.isCanvas() ? onlyEmptyAssignment(roster) : called(roster, assignment);
        }
        if (found.size() > 1) {
            throw new IOException("the roster has several columns that could take the points: "
                    + found.stream()
                            .map(column -> Excerpts.quote(roster.headings().get(column)))
                            .collect(Collectors.joining(", "))
                    + "; choose with --grade-column");
        } else if (found.isEmpty()) {
            int width = roster.table().rows().stream()
                    .skip(roster.headerRow())
                    .mapToInt(List::size)
                    .max()
                    .orElseThrow();
            return new GradeColumn(
                    width, Objects.requireNonNullElse(wanted, assignment.get(0)), true, OptionalDouble.empty(), false);
        }
        int column = found.get(0);
        String most = roster.pointsRow()
                .map(row -> roster.cell(row, column))
                .orElseGet(() -> MAXIMA.stream()
                        .map(key -> roster.value(roster.students().get(0), key))
                        .collect(Collectors.joining()));
        OptionalDouble outOf = most.matches("\\d{1,6}([.,]\\d{1,5})?")
                ? DoubleStream.of(Double.parseDouble(most.replace(',', '.')))
                        .filter(points -> points > 0)
                        .findFirst()
                : OptionalDouble.empty();
        return new GradeColumn(column, roster.headings().get(column), false, outOf, most.contains(","));
    }

    /** Canvas appends its own number to the name of an assignment. */
    private static List<Integer> called(Roster roster, List<String> names) {
        Set<String> keys = names.stream().map(Roster::key).collect(Collectors.toSet());
        return columns(
                roster,
                heading -> keys.contains(Roster.key(heading))
                        || keys.contains(
                                Roster.key(CANVAS_ASSIGNMENT.matcher(heading).replaceFirst("$1"))));
    }

    private static List<Integer> onlyEmptyAssignment(Roster roster) {
        List<Integer> assignments = columns(roster, CANVAS_ASSIGNMENT.asMatchPredicate());
        return assignments.size() == 1
                        && roster.students().stream()
                                .allMatch(student -> roster.cell(student.row(), assignments.get(0))
                                        .isEmpty())
                ? assignments
                : List.of();
    }

    private static List<Integer> columns(Roster roster, Predicate<String> wanted) {
        return IntStream.range(0, roster.headings().size())
                .filter(column -> wanted.test(roster.headings().get(column)))
                .boxed()
                .toList();
    }
}
