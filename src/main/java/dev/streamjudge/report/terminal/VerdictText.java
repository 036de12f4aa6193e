package dev.streamjudge.report.terminal;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Judgement.Failure;
import dev.streamjudge.event.Score;
import dev.streamjudge.report.ChangeReasons;
import dev.streamjudge.report.FailureLines;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.SafeText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Explains one verdict in a few lines for the terminal: who, why, and on which input. */
public final class VerdictText {
    private static final int MAX_TEST_LINES = 8;
    private static final int MAX_NOTE_LINES = 12;
    private static final int LINES_BEFORE_DIFFERENCE = 2;
    private static final int MIN_TEXT_WIDTH = 40;
    private static final String INDENT = "  ";
    private static final int LABEL_WIDTH = "expected  ".length();

    private final Terminal terminal;
    private final List<String> lines = new ArrayList<>();

    private VerdictText(Terminal terminal) {
        this.terminal = terminal;
    }

    public static List<String> of(Row.Graded row, Terminal terminal) {
        VerdictText text = new VerdictText(terminal);
        Judgement judgement = row.verdict().judgement();
        text.addHeading(row);
        text.lines.add(INDENT + SafeText.line(judgement.message()));
        Judgement.Doubt doubt = judgement.doubt();
        if (doubt != null) {
            text.lines.add(INDENT + SafeText.line(Labels.doubt(row)));
        }
        ChangeReasons.of(row).forEach(reason -> text.lines.add(INDENT + SafeText.line(reason)));
        List<String> notes = judgement.notes().stream()
                .flatMap(note -> FailureLines.lines(note).stream())
                .toList();
        if (!notes.isEmpty()) {
            text.addBlock("notes", notes, 0, MAX_NOTE_LINES);
        }
        if (judgement.score() != null && !judgement.score().groups().isEmpty()) {
            text.addBlock(
                    "groups",
                    judgement.score().groups().stream()
                            .map(group -> SafeText.line(group.name() + "  " + group.verdict() + "  "
                                    + Labels.score(group.score(), group.maxScore())))
                            .toList(),
                    0,
                    MAX_NOTE_LINES);
        }
        Failure failure = doubt == null ? judgement.failure() : doubt.failure();
        if (failure != null) {
            text.addTest(failure);
        } else if (judgement.custom() != null) {
            text.addBlock("output", FailureLines.lines(judgement.custom().output()), 0, MAX_NOTE_LINES);
        }
        return text.lines;
    }

    private void addHeading(Row.Graded row) {
        StringBuilder heading = new StringBuilder();
        Row.Previous previous = row.previous();
        if (previous != null) {
            heading.append(SafeText.line(previous.labelWithScore())).append(" -> ");
        }
        String name = Labels.name(row);
        Score score = row.score();
        heading.append(Style.ofStatus(row.status()).apply(row.status(), terminal))
                .append("  ")
                .append(score == null ? "" : Labels.score(score) + "  ")
                .append(Style.BOLD.apply(SafeText.line(name), terminal));
        Stream.of(row.problem(), row.details().author(), name.equals(row.id()) ? null : "id " + row.id())
                .filter(part -> part != null)
                .forEach(part -> heading.append("  ").append(SafeText.line(part)));
        lines.add(heading.toString());
    }

    private void addTest(Failure failure) {
        FailureLines test = FailureLines.of(failure);
        int difference = test.firstDifference();
        int from = difference < MAX_TEST_LINES ? 0 : difference - LINES_BEFORE_DIFFERENCE;
        if (!failure.test().isEmpty()) {
            addLine("test", SafeText.line(failure.test()));
        }
        addBlock("input", test.input(), 0, MAX_TEST_LINES);
        if (!test.expected().isEmpty() || !test.actual().isEmpty()) {
            addBlock("expected", test.expected(), from, MAX_TEST_LINES);
            addBlock("actual", test.actual(), from, MAX_TEST_LINES);
        }
        if (failure.exchange() != null) {
            List<String> exchange = FailureLines.lines(failure.exchange());
            addBlock(
                    "exchange",
                    exchange.subList(Math.max(0, exchange.size() - MAX_TEST_LINES), exchange.size()),
                    0,
                    MAX_TEST_LINES);
        }
        if (failure.truncated()) {
            addLine("", Style.DIM.apply("(the verdict holds only the start of this test)", terminal));
        }
    }

    private void addBlock(String label, List<String> text, int from, int maxLines) {
        int width = Math.max(MIN_TEXT_WIDTH, terminal.columns() - INDENT.length() - LABEL_WIDTH);
        int to = Math.min(text.size(), from + maxLines);
        List<String> shown = new ArrayList<>();
        if (text.isEmpty()) {
            shown.add(Style.DIM.apply("(nothing)", terminal));
        } else if (from > 0) {
            shown.add(Style.DIM.apply("(from line " + (from + 1) + ")", terminal));
        }
        text.subList(from, to).forEach(line -> shown.add(CellWidth.cut(line.replace("\t", "    "), width)));
        if (to < text.size()) {
            shown.add(Style.DIM.apply("(" + Labels.count(text.size() - to, "more line") + ")", terminal));
        }
        for (int line = 0; line < shown.size(); line++) {
            addLine(line == 0 ? label : "", shown.get(line));
        }
    }

    private void addLine(String label, String text) {
        lines.add((INDENT + Style.DIM.apply(label, terminal) + " ".repeat(LABEL_WIDTH - label.length()) + text)
                .stripTrailing());
    }
}
