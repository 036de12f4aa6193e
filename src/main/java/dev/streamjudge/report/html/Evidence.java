package dev.streamjudge.report.html;

import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Judgement.Failure;
import dev.streamjudge.event.Score;
import dev.streamjudge.event.Submission;
import dev.streamjudge.report.FailureLines;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.Statuses;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The long texts that the page shows for a row.
 *
 * @param listings the sources, and what a custom run printed
 */
record Evidence(
        List<String> notes,
        @Nullable Failure failure,
        List<ResultLine> groups,
        List<ResultLine> tests,
        List<NumberedText> listings) {
    static final Evidence NONE = new Evidence(List.of(), null, List.of(), List.of(), List.of());

    private static final int MAX_TESTS = 100;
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

    record ResultLine(String name, String status, String score) {}

    /** A text that is shown with its line numbers, which messages refer to. */
    record NumberedText(String title, String text, boolean cut) {
        /** Compilers take a lone CR for a line's end too. */
        List<String> lines() {
            return text.stripTrailing().lines().toList();
        }
    }

    static Evidence of(Row row, boolean withAcceptedSource) {
        if (!(row instanceof Row.Graded graded)) {
            return NONE;
        }
        Judgement judgement = graded.verdict().judgement();
        Judgement.Doubt doubt = judgement.doubt();
        Failure failure = doubt == null ? judgement.failure() : doubt.failure();
        Map<String, String> texts = new LinkedHashMap<>();
        if (judgement.custom() != null) {
            texts.put("Output", judgement.custom().output());
            texts.put("Errors", judgement.custom().errors());
        }
        boolean accepted = row.status().equals(Statuses.ACCEPTED);
        if (!accepted || withAcceptedSource || doubt != null) {
            if (graded.content() instanceof Submission.Program program) {
                texts.put("Source", program.source());
                program.files().forEach((path, text) -> texts.put("Source of " + path, text));
            } else if (!accepted && failure == null && graded.content() instanceof Submission.Answer answer) {
                // An answer's input is its author's own, so no feedback setting hides it.
                failure = Failure.of("", Labels.start(answer.input(), 2 * EventLimits.TEXT_BYTES), "", "");
            }
        }
        return new Evidence(
                judgement.notes(),
                failure,
                groupsOf(row.score()),
                accepted ? List.of() : testsOf(row.score()),
                listingsOf(texts));
    }

    private static List<ResultLine> groupsOf(@Nullable Score score) {
        return score == null
                ? List.of()
                : score.groups().stream()
                        .map(group -> new ResultLine(
                                group.name(), group.verdict().name(), Labels.score(group.score(), group.maxScore())))
                        .toList();
    }

    private static List<ResultLine> testsOf(@Nullable Score score) {
        return score == null
                ? List.of()
                : score.tests().stream()
                        .limit(MAX_TESTS)
                        .map(test -> new ResultLine(test.name(), test.verdict().name(), ""))
                        .toList();
    }

    /** The texts of one row share their room. */
    private static List<NumberedText> listingsOf(Map<String, String> texts) {
        List<NumberedText> listings = new ArrayList<>();
        int room = MAX_SOURCE_LENGTH;
        for (Map.Entry<String, String> text : texts.entrySet()) {
            if (room > 0 && !text.getValue().isBlank()) {
                listings.add(new NumberedText(
                        text.getKey(),
                        Labels.start(text.getValue(), room),
                        text.getValue().length() > room));
                room -= text.getValue().length();
            }
        }
        return listings;
    }

    int length() {
        Stream<String> test = failure == null
                ? Stream.of()
                : Stream.of(
                        failure.input(),
                        failure.expected(),
                        failure.actual(),
                        Objects.toString(failure.exchange(), ""));
        return Stream.of(
                        notes.stream(),
                        test,
                        Stream.concat(groups.stream(), tests.stream()).map(ResultLine::toString),
                        listings.stream().map(NumberedText::text))
                .flatMap(texts -> texts)
                .mapToInt(String::length)
                .sum();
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
        if (failure.exchange() != null) {
            List<String> exchange = FailureLines.lines(failure.exchange());
            return List.of(
                    input,
                    Pane.of("End of the exchange (> program, < judge)", "actual", exchange, exchange.size() - 1));
        } else if (test.expected().isEmpty() && test.actual().isEmpty()) {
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
}
