package dev.streamjudge.report.html;

import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Judgement.Failure;
import dev.streamjudge.event.Submission;
import dev.streamjudge.report.FailureLines;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.Statuses;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The long texts that the page shows for a row.
 *
 * @param source empty for answers and accepted programs
 */
record Evidence(List<String> notes, @Nullable Failure failure, String source, boolean sourceCut) {
    static final Evidence NONE = new Evidence(List.of(), null, "", false);

    private static final int MAX_SOURCE_LENGTH = 64 << 10;

    /** A text in three parts, so that the page can mark one line of it. */
    record Pane(
            String title,
            String kind,
            String before,
            @Nullable Marked marked,
            String after) {
        record Marked(String line) {}

        static Pane of(String title, String kind, List<String> lines, int mark) {
            if (mark < 0 || mark >= lines.size()) {
                return new Pane(title, kind, String.join("\n", lines), null, "");
            }
            String before =
                    lines.subList(0, mark).stream().map(line -> line + "\n").collect(Collectors.joining());
            return new Pane(
                    title,
                    kind,
                    before,
                    new Marked(lines.get(mark)),
                    String.join("\n", lines.subList(mark + 1, lines.size())));
        }

        boolean blank() {
            return before.isEmpty() && marked == null;
        }
    }

    /** A source with its line numbers, which messages refer to. */
    record NumberedSource(String numbers, String text) {}

    static Evidence of(Row row) {
        if (!(row instanceof Row.Graded graded)) {
            return NONE;
        }
        Judgement judgement = graded.verdict().judgement();
        Failure failure = judgement.failure();
        String source = "";
        if (!row.status().equals(Statuses.ACCEPTED)) {
            if (graded.content() instanceof Submission.Program program) {
                source = program.source();
            } else if (failure == null && graded.content() instanceof Submission.Answer answer) {
                // An answer's input is its author's own, so no feedback setting hides it.
                failure = Failure.of("", Labels.start(answer.input(), 2 * EventLimits.TEXT_BYTES), "", "");
            }
        }
        return new Evidence(
                judgement.notes(),
                failure,
                Labels.start(source, MAX_SOURCE_LENGTH),
                source.length() > MAX_SOURCE_LENGTH);
    }

    int length() {
        Stream<String> test =
                failure == null ? Stream.of() : Stream.of(failure.input(), failure.expected(), failure.actual());
        return source.length()
                + Stream.concat(notes.stream(), test).mapToInt(String::length).sum();
    }

    String noteLines() {
        return String.join("\n", notes);
    }

    /** Returns the input and the two outputs, as far as the verdict shows them. */
    List<Pane> panes() {
        if (failure == null) {
            return List.of();
        }
        FailureLines test = FailureLines.of(failure);
        Pane input = Pane.of("Input", "input", test.input(), -1);
        if (test.expected().isEmpty() && test.actual().isEmpty()) {
            return input.blank() ? List.of() : List.of(input);
        }
        return List.of(
                input,
                Pane.of("Expected", "expected", test.expected(), test.firstDifference()),
                Pane.of("Actual", "actual", test.actual(), test.firstDifference()));
    }

    boolean testCut() {
        return failure != null && failure.truncated();
    }

    @Nullable
    NumberedSource listing() {
        // Compilers take a lone CR for a line's end too.
        List<String> lines = source.stripTrailing().lines().toList();
        String numbers = IntStream.rangeClosed(1, lines.size())
                .mapToObj(Integer::toString)
                .collect(Collectors.joining("\n"));
        return lines.isEmpty() ? null : new NumberedSource(numbers, String.join("\n", lines));
    }
}
