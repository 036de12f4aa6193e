package dev.streamjudge.report.course;

import dev.streamjudge.io.Excerpts;
import java.io.IOException;
import java.text.Normalizer;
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
 * @param maximum what the roster says that it is worth, as it is written there; empty if it does not say
 */
public record GradeColumn(int index, String heading, boolean added, String maximum) {
    /** Such as 1,000.50 and 1.000,50. The numbers 1,000 and 1.000 could be of either kind, and so fit neither. */
    private static final Pattern WITH_POINT =
            Pattern.compile("(?!\\d\\.\\d{3}$)\\d{1,6}(\\.\\d+)?|\\d{1,3}[, ]\\d{3}\\.\\d+");

    private static final Pattern WITH_COMMA = Pattern.compile("(?!\\d,\\d{3}$)(\\d{1,6}|\\d{1,3}[. ]\\d{3}),\\d+");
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
            return new GradeColumn(width, Objects.requireNonNullElse(wanted, assignment.get(0)), true, "");
        }
        int column = found.get(0);
        String most = roster.pointsRow()
                .map(row -> roster.cell(row, column))
                .orElseGet(() -> MAXIMA.stream()
                        .map(key -> roster.value(roster.students().get(0), key))
                        .collect(Collectors.joining()));
        return new GradeColumn(
                column, roster.headings().get(column).strip(), false, Normalizer.normalize(most, Normalizer.Form.NFKC));
    }

    /**
     * Returns the roster's full marks, if it states any.
     *
     * @throws IOException if they are no number, as points out of a default would be imported all the same
     */
    public OptionalDouble outOf() throws IOException {
        if (maximum.isEmpty()) {
            return OptionalDouble.empty();
        } else if (!decimalComma() && !WITH_POINT.matcher(maximum).matches()) {
            throw new IOException("the roster gives " + Excerpts.quote(maximum) + " as the full marks of "
                    + Excerpts.quote(heading) + ", which is no plain number; name them with --points");
        }
        String plain =
                decimalComma() ? maximum.replaceAll("[. ]", "").replace(',', '.') : maximum.replaceAll("[, ]", "");
        return DoubleStream.of(Double.parseDouble(plain))
                .filter(points -> points > 0)
                .findFirst();
    }

    boolean decimalComma() {
        return WITH_COMMA.matcher(maximum).matches();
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
