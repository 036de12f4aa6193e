package dev.streamjudge.cli.output;

import dev.streamjudge.report.Columns;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.Totals;
import dev.streamjudge.report.format.Format;
import dev.streamjudge.report.terminal.ProgressBar;
import dev.streamjudge.report.terminal.Terminal;
import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** All that a job shows: its rows on standard output and in files, and its progress and summary beside them. */
public final class JobOutput implements Report {
    private final Report printed;
    private boolean summarises;
    private final List<Report> files;
    private final UnaryOperator<Row> marker;
    private final Totals totals = new Totals();
    private final ProgressBar bar;
    private Predicate<Row> isPrinted = row -> true;

    public JobOutput(Format format, Columns columns, List<Report> files, UnaryOperator<Row> marker) throws IOException {
        this.marker = marker;
        Terminal screen = Terminal.ofStdout();
        this.printed = format.open(Console.OUT, screen, columns);
        boolean isTable = format == Format.TABLE;
        this.summarises = !isTable;
        this.files = files;
        // Rows that scroll by are progress enough, and a bar would garble them.
        this.bar =
                new ProgressBar(Console.ERR, screen.interactive() && !isTable ? Terminal.PLAIN : Terminal.ofStderr());
    }

    /** Leaves the rows that have not changed out of standard output. The files and the summary still count them. */
    public void printChangesOnly() {
        isPrinted = row -> row.changed() || !(row instanceof Row.Graded);
        summarises = true;
    }

    public void progress(long done, OptionalLong total) {
        bar.update(done, total);
    }

    public void say(String message) {
        bar.clear();
        Console.say(message);
    }

    @Override
    public void add(Row unmarked) throws IOException {
        Row row = marker.apply(unmarked);
        totals.add(row);
        if (isPrinted.test(row)) {
            printed.add(row);
        }
        for (Report file : files) {
            file.add(row);
        }
    }

    @Override
    public void flush() throws IOException {
        printed.flush();
    }

    /** Files come first: they are worth having even if nobody reads standard output any more. */
    @Override
    public void finish() throws IOException {
        bar.clear();
        try {
            for (Report file : files) {
                file.finish();
            }
        } finally {
            printed.finish();
        }
        if (summarises) {
            Console.say(totals.summary());
        }
    }

    @Override
    public void close() {
        bar.clear();
    }

    public int exitStatus() {
        return totals.hasFaults() ? ExitStatus.FAULTY_ROWS : ExitStatus.DONE;
    }
}
