package dev.streamjudge.report.terminal;

import dev.streamjudge.report.Labels;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.LongSupplier;

/** One line that is redrawn as the work goes on. It writes nothing unless the terminal is interactive. */
public final class ProgressBar {
    private static final long REDRAW_NANOS = Duration.ofMillis(100).toNanos();
    private static final long NANOS_BEFORE_ESTIMATE = Duration.ofSeconds(1).toNanos();
    private static final int BAR_CELLS = 24;
    private static final String ERASE_TO_END = "\033[K";

    private final PrintStream err;
    private final Terminal terminal;
    private final LongSupplier nanoClock;
    private long drawnAt;
    private boolean visible;
    private long firstDone;
    private long firstDoneAt;

    public ProgressBar(PrintStream err, Terminal terminal) {
        this(err, terminal, System::nanoTime);
    }

    ProgressBar(PrintStream err, Terminal terminal, LongSupplier nanoClock) {
        this.err = err;
        this.terminal = terminal;
        this.nanoClock = nanoClock;
        this.drawnAt = nanoClock.getAsLong() - REDRAW_NANOS;
    }

    /** May be called for every row; the total is empty while it is not known. */
    public synchronized void update(long done, OptionalLong total) {
        if (!terminal.interactive()) {
            return;
        }
        long now = nanoClock.getAsLong();
        if (firstDone == 0) {
            // The pace is taken from the first result on, as start-up says nothing about it.
            firstDone = done;
            firstDoneAt = now;
        }
        if (now - drawnAt >= REDRAW_NANOS) {
            drawnAt = now;
            visible = true;
            // A line that wraps cannot be redrawn.
            print(CellWidth.cut(line(done, total, now), terminal.columns() - 1));
        }
    }

    /** Erases the line, so that other output can follow. A later update draws it again. */
    public synchronized void clear() {
        if (visible) {
            visible = false;
            print("");
        }
    }

    private void print(String line) {
        err.print("\r" + line + ERASE_TO_END);
        err.flush();
    }

    private String line(long done, OptionalLong total, long now) {
        long nanos = now - firstDoneAt;
        double perSecond = nanos < NANOS_BEFORE_ESTIMATE ? 0 : (done - firstDone) * 1e9 / nanos;
        if (total.isEmpty()) {
            return Labels.number(done) + " done"
                    + (perSecond >= 1 ? ", " + Labels.number(Math.round(perSecond)) + " a second" : "");
        }
        long all = Math.max(done, total.getAsLong());
        int filled = all == 0 ? BAR_CELLS : (int) (BAR_CELLS * done / all);
        String counts = "[" + "#".repeat(filled) + "-".repeat(BAR_CELLS - filled) + "] " + Labels.number(done) + "/"
                + Labels.number(all);
        return perSecond > 0 && done < all
                ? counts + ", about " + duration((long) Math.ceil((all - done) / perSecond)) + " left"
                : counts;
    }

    private static String duration(long seconds) {
        if (seconds < 90) {
            return seconds + " s";
        }
        long minutes = (seconds + 30) / 60;
        return minutes < 60
                ? minutes + " min"
                : String.format(Locale.ROOT, "%d h %02d min", minutes / 60, minutes % 60);
    }
}
