package dev.streamjudge.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A report that only counts. */
public final class Totals implements Report {
    private final CrossTally byProblem = new CrossTally();
    private final CrossTally byPrevious = new CrossTally();
    private final Tally previousWords = new Tally();
    private final Tally skips = new Tally();
    private long rejected;
    private long changed;
    private long doubted;

    @Override
    public void add(Row row) {
        if (row instanceof Row.Graded graded) {
            byProblem.add(graded.problem(), row.status());
            doubted += row.doubt() == null ? 0 : 1;
        } else if (row instanceof Row.Skipped skipped) {
            skips.add(skipped.reason());
        } else {
            rejected++;
        }
        Row.Previous previous = row.previous();
        if (previous != null) {
            byPrevious.add(previousWords.add(previous.label()), row.status());
            changed += row.changed() ? 1 : 0;
        }
    }

    @Override
    public void finish() {}

    public long rows() {
        return graded() + rejected + skips.total();
    }

    /** Tells whether some row is {@code REJECTED} or {@code JE}. */
    public boolean hasFaults() {
        return rejected > 0 || byProblem.all().count(Statuses.JUDGING_ERROR) > 0;
    }

    /** Returns how many rows of a replay have another code or score than before. */
    public long changed() {
        return changed;
    }

    /** Returns one line, such as "12 graded: 9 AC, 3 WA; 1 rejected; 40 skipped". */
    public String summary() {
        Tally verdicts = byProblem.all();
        List<String> parts = new ArrayList<>();
        parts.add(
                graded() == 0
                        ? "Nothing graded"
                        : byProblem.verdicts().stream()
                                .map(verdict -> Labels.number(verdicts.count(verdict)) + " " + verdict)
                                .collect(Collectors.joining(", ", Labels.number(graded()) + " graded: ", "")));
        if (doubted > 0) {
            parts.add(Labels.number(doubted) + " in doubt");
        }
        if (compares()) {
            parts.add(Labels.number(changed) + " changed");
        }
        if (rejected > 0) {
            parts.add(Labels.number(rejected) + " rejected");
        }
        if (skips.total() > 0) {
            parts.add(Labels.number(skips.total()) + " skipped");
        }
        return String.join("; ", parts);
    }

    public long graded() {
        return byProblem.all().total();
    }

    public long accepted() {
        return byProblem.all().count(Statuses.ACCEPTED);
    }

    /** Counts the accepted programs that failed a derived test. */
    public long doubted() {
        return doubted;
    }

    public long rejected() {
        return rejected;
    }

    public boolean compares() {
        return previousWords.total() > 0;
    }

    /** Graded rows only: their problems are the judge's own, and so are few. */
    public CrossTally byProblem() {
        return byProblem;
    }

    public CrossTally byPrevious() {
        return byPrevious;
    }

    public Tally skips() {
        return skips;
    }
}
