package dev.streamjudge.report.terminal;

import dev.streamjudge.io.NaturalOrder;
import dev.streamjudge.report.CrossTally;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.SafeText;
import dev.streamjudge.report.Statuses;
import dev.streamjudge.report.Tally;
import dev.streamjudge.report.Totals;
import dev.streamjudge.report.terminal.TextTable.Cell;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The report for people at a terminal. It prints at the end, when the widths of its columns are known. */
public final class TableReport implements Report {
    static final int MAX_LISTED = 80;
    static final int MAX_EXPLAINED = 25;
    static final int MAX_REJECTED = 25;

    private static final String HOW_TO_SEE_MORE =
            "--format jsonl prints them all, and --report FILE.html makes a page of them.";

    private record ListedRow(boolean skipped, List<Cell> cells) {}

    private final OutputStream out;
    private final Terminal terminal;
    private final Totals totals = new Totals();
    private final List<ListedRow> listed = new ArrayList<>();
    private final List<List<String>> explained = new ArrayList<>();
    private final List<List<String>> doubted = new ArrayList<>();
    private final List<List<String>> customRuns = new ArrayList<>();
    private final List<String> rejected = new ArrayList<>();
    private final Map<String, String> firstSkippedByReason = new HashMap<>();

    public TableReport(OutputStream out, Terminal terminal) {
        this.out = out;
        this.terminal = terminal;
    }

    @Override
    public void add(Row row) {
        totals.add(row);
        boolean skipped = row instanceof Row.Skipped;
        if (skipped ? fewRows() : fewRowsBesideSkips()) {
            listed.add(new ListedRow(skipped, SubmissionTable.cells(row)));
        }
        if (row instanceof Row.Graded graded) {
            boolean notable =
                    row.previous() != null ? row.changed() : !row.status().equals(Statuses.ACCEPTED);
            if (row.isCustomRun() && !notable && customRuns.size() < MAX_EXPLAINED) {
                customRuns.add(VerdictText.of(graded, terminal));
            }
            if (notable && explained.size() < MAX_EXPLAINED) {
                explained.add(VerdictText.of(graded, terminal));
            }
            if (row.doubt() != null && doubted.size() < MAX_EXPLAINED) {
                doubted.add(VerdictText.of(graded, terminal));
            }
        } else if (row instanceof Row.Skipped skip) {
            if (firstSkippedByReason.size() < Tally.MAX_NAMES) {
                firstSkippedByReason.computeIfAbsent(skip.reason(), unused -> nameAndMessage(row));
            }
        } else if (rejected.size() < MAX_REJECTED) {
            rejected.add(nameAndMessage(row));
        }
    }

    private static String nameAndMessage(Row row) {
        String name = Labels.name(row);
        return SafeText.line(row.message().startsWith(name) ? row.message() : name + ": " + row.message());
    }

    @Override
    public void finish() throws IOException {
        printSubmissions();
        if (totals.graded() > 0) {
            printCounts("problem", totals.byProblem(), NaturalOrder.OF_NAMES);
        }
        if (totals.compares()) {
            printCounts("old \\ new", totals.byPrevious(), Statuses.ORDER);
            printExplained("Changed", explained, totals.changed());
        } else {
            printExplained("Not accepted", explained, totals.graded() - totals.accepted());
        }
        printExplained("Accepted, but in doubt", doubted, totals.doubted());
        for (List<String> run : customRuns) {
            printParagraph(run);
        }
        printRejected();
        printSkips();
        print(Style.BOLD.apply(totals.summary(), terminal));
        out.flush();
    }

    private boolean fewRows() {
        return totals.rows() <= MAX_LISTED;
    }

    private boolean fewRowsBesideSkips() {
        return totals.rows() - totals.skips().total() <= MAX_LISTED;
    }

    private void printSubmissions() throws IOException {
        List<ListedRow> shown =
                listed.stream().filter(row -> fewRows() || !row.skipped()).toList();
        if (fewRowsBesideSkips() && !shown.isEmpty()) {
            TextTable table = new TextTable(SubmissionTable.HEADINGS);
            shown.forEach(row -> table.add(row.cells()));
            printParagraph(table.lines(terminal));
        }
    }

    private void printCounts(String corner, CrossTally counts, Comparator<String> order) throws IOException {
        List<String> verdicts = counts.verdicts();
        List<Cell> headings = new ArrayList<>(List.of(Cell.left(corner)));
        verdicts.forEach(verdict -> headings.add(Cell.right(verdict)));
        headings.add(Cell.right("total"));
        TextTable table = new TextTable(headings);
        List<String> names = counts.headings(order);
        names.forEach(name -> table.add(countCells(Cell.left(name), counts.under(name), verdicts)));
        if (names.size() > 1) {
            table.add(countCells(Cell.left("total").in(Style.BOLD), counts.all(), verdicts));
        }
        printParagraph(table.lines(terminal));
    }

    private static List<Cell> countCells(Cell name, Tally tally, List<String> verdicts) {
        List<Cell> cells = new ArrayList<>(List.of(name));
        for (String verdict : verdicts) {
            long count = tally.count(verdict);
            cells.add(
                    count == 0
                            ? Cell.right("-").in(Style.DIM)
                            : Cell.right(Labels.number(count)).in(Style.ofStatus(verdict)));
        }
        cells.add(Cell.right(Labels.number(tally.total())));
        return cells;
    }

    private void printExplained(String title, List<List<String>> verdicts, long count) throws IOException {
        if (count > 0) {
            printTitle(title, count);
            for (List<String> verdict : verdicts) {
                printParagraph(verdict);
            }
            printHowManyMore(count - verdicts.size());
        }
    }

    private void printRejected() throws IOException {
        if (totals.rejected() > 0) {
            printTitle("Rejected", totals.rejected());
            printParagraph(rejected);
            printHowManyMore(totals.rejected() - rejected.size());
        }
    }

    private void printSkips() throws IOException {
        Tally skips = totals.skips();
        if (skips.total() == 0) {
            return;
        }
        printTitle("Skipped", skips.total());
        List<String> lines = new ArrayList<>();
        int width = Labels.number(skips.total()).length();
        for (String reason : skips.commonestFirst()) {
            String count = Labels.number(skips.count(reason));
            String example = firstSkippedByReason.get(reason);
            lines.add(" ".repeat(width - count.length()) + count + "  " + SafeText.line(reason)
                    + (example == null ? "" : Style.DIM.apply(" (such as " + example + ")", terminal)));
        }
        printParagraph(lines);
    }

    private void printTitle(String title, long count) throws IOException {
        print(Style.BOLD.apply(title + " (" + Labels.number(count) + ")", terminal));
    }

    private void printHowManyMore(long more) throws IOException {
        if (more > 0) {
            printParagraph(List.of("... and " + Labels.number(more) + " more. " + HOW_TO_SEE_MORE));
        }
    }

    private void printParagraph(List<String> lines) throws IOException {
        for (String line : lines) {
            print(line);
        }
        print("");
    }

    private void print(String line) throws IOException {
        out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
