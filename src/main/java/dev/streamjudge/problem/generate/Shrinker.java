package dev.streamjudge.problem.generate;

import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.generate.Candidates.Drawing;
import dev.streamjudge.problem.generate.RecordedChoices.Drop;
import dev.streamjudge.problem.generate.RecordedChoices.Edit;
import dev.streamjudge.problem.generate.RecordedChoices.Lower;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Makes a failing test smaller by editing recorded choices, knowing nothing of the problem.
 *
 * <p>First the test's own generator is run with smaller sizes, which keeps its shape: a chain stays a chain. Then the
 * input is drawn again, with runs of items dropped from its lists and its numbers lowered, until nothing more can go.
 * Runs of the program are what costs, so an input that is invalid, longer or already tried is never run.
 */
public final class Shrinker {
    /** Validates and solves a candidate. */
    public interface Oracle {
        TestCase testFor(byte[] input) throws InvalidInputException;
    }

    /** Bounds the work on candidates that are never run, in bytes written. */
    private static final long MAX_BYTES = 100_000_000;

    private static final int BYTES_PER_CANDIDATE = 2_000;

    private final Candidates candidates;
    private final Oracle oracle;
    private final Predicate<TestCase> fails;
    private final Set<String> tried = new HashSet<>();
    /** Until all else is done, a bound within a few per cent will do: a closer one costs runs and saves no text. */
    private boolean exact;

    private int runsLeft;
    private long bytesLeft = MAX_BYTES;
    private TestCase best;
    private Drawing redrawBest;
    private RecordedChoices recorded = new RecordedChoices(0, List.of());

    /** The shrinker will ask {@code fails} at most {@code maxRuns} times. */
    public Shrinker(Candidates candidates, Oracle oracle, TestCase failing, int maxRuns, Predicate<TestCase> fails) {
        this.candidates = candidates;
        this.oracle = oracle;
        this.fails = fails;
        this.runsLeft = maxRuns;
        this.best = failing;
        this.redrawBest = candidates.redrawing().apply(failing);
        tried.add(DigestUtils.sha256Hex(failing.inputData().bytes()));
    }

    /** Returns the last test that failed. */
    public TestCase shrink() {
        lowerSizes();
        recordBest();
        takeApart();
        exact = true;
        takeApart();
        return best;
    }

    private void takeApart() {
        TestCase before;
        do {
            before = best;
            dropItems();
            lowerNumbers();
        } while (!before.equals(best) && hasBudget());
    }

    /** Gets at most a third of the runs: a generator may have many sizes, and dropping items gains more. */
    private void lowerSizes() {
        int reserve = runsLeft * 2 / 3;
        runsLeft -= reserve;
        List<Edit> edits = new ArrayList<>();
        List<Integer> excesses = excessesOf(edits);
        for (int place = 0; place < excesses.size() && hasBudget(); place++) {
            int from = place;
            int accepted = edits.size();
            search(excesses.get(place), excess -> {
                edits.add(new Lower(from, from + 1, excess));
                boolean failed = attempt(candidates.generator(), new RecordedChoices(candidates.seed(), edits));
                if (!failed) {
                    edits.remove(edits.size() - 1);
                }
                return failed;
            });
            if (edits.size() > accepted) {
                excesses = excessesOf(edits);
            }
        }
        runsLeft += reserve;
    }

    private List<Integer> excessesOf(List<Edit> edits) {
        RecordedChoices choices = new RecordedChoices(candidates.seed(), edits);
        candidates.generator().draw(choices);
        return choices.excesses();
    }

    /** Drops ever shorter runs of items, from every list in turn. */
    private void dropItems() {
        for (int divisor = 1; hasBudget(); divisor *= 2) {
            int longest = 0;
            for (int list = 0; list < recorded.listSizes().size() && hasBudget(); list++) {
                dropRuns(list, divisor);
                longest = Math.max(longest, sizeOf(list));
            }
            if (divisor >= longest) {
                return;
            }
        }
    }

    private void dropRuns(int list, int divisor) {
        if (divisor == 1) {
            // Many lists at once, such as all the words: most often they have nothing to do with the fault.
            int lists = 1;
            while (list + lists <= recorded.listSizes().size()
                    && attempt(new Drop(list, list + lists, 0, Integer.MAX_VALUE))) {
                lists *= 2;
            }
            return;
        }
        int length = Math.max(1, (sizeOf(list) + divisor - 1) / divisor);
        for (int start = 0; start < sizeOf(list) && hasBudget(); ) {
            if (attempt(new Drop(list, list + 1, start, start + length))) {
                // A list that has just lost a share is likely to lose as large a share again.
                length = Math.max(1, Math.min(length, (sizeOf(list) + divisor - 1) / divisor));
            } else {
                start += length;
            }
        }
    }

    private void lowerNumbers() {
        // A low ceiling on all numbers keeps equal ones equal, which lowering them one by one cannot.
        int highest = recorded.excesses().stream().reduce(0, Math::max);
        for (int ceiling = 1; ceiling < highest; ceiling *= 8) {
            if (attempt(new Lower(0, Integer.MAX_VALUE, ceiling))) {
                break;
            }
        }
        lowerTogether(0, recorded.excesses().size());
    }

    /** Tries a whole range at its minimum, and halves the range until single numbers are searched. */
    private void lowerTogether(int from, int to) {
        int end = Math.min(to, recorded.excesses().size());
        if (from >= end || !hasBudget()) {
            return;
        }
        if (end - from == 1) {
            search(recorded.excesses().get(from), excess -> attempt(new Lower(from, end, excess)));
        } else if (recorded.excesses().subList(from, end).stream().anyMatch(excess -> excess > 0)
                && !attempt(new Lower(from, end, 0))) {
            int middle = (from + end) >>> 1;
            lowerTogether(from, middle);
            lowerTogether(middle, end);
        }
    }

    /** Finds a low value that still fails. Small values are tried first, as they are both likely and quick to run. */
    private void search(int failing, IntPredicate failsWith) {
        int passes = -1;
        int lowest = failing;
        for (int probe = 0; probe < lowest && hasBudget(); probe = probe < 2 ? probe + 1 : probe * 4) {
            if (failsWith.test(probe)) {
                lowest = probe;
            } else {
                passes = probe;
            }
        }
        while (lowest - passes > (exact ? 1 : Math.max(1, lowest / 32)) && hasBudget()) {
            int middle = (passes + lowest) >>> 1;
            if (failsWith.test(middle)) {
                lowest = middle;
            } else {
                passes = middle;
            }
        }
    }

    private int sizeOf(int list) {
        return list < recorded.listSizes().size() ? recorded.listSizes().get(list) : 0;
    }

    private boolean attempt(Edit edit) {
        boolean failed = attempt(redrawBest, new RecordedChoices(0, List.of(edit)));
        if (failed) {
            recordBest();
        }
        return failed;
    }

    private boolean attempt(Drawing drawing, Choices choices) {
        if (!hasBudget()) {
            return false;
        }
        byte[] input = drawing.draw(choices);
        bytesLeft -= input.length + BYTES_PER_CANDIDATE;
        if (input.length > best.inputData().size() || !tried.add(DigestUtils.sha256Hex(input))) {
            return false;
        }
        TestCase solved;
        try {
            solved = oracle.testFor(input);
        } catch (InvalidInputException e) {
            return false;
        }
        TestCase candidate = new TestCase(best.name(), solved.inputData(), solved.expectedData(), best.secret());
        runsLeft--;
        if (!fails.test(candidate)) {
            return false;
        }
        best = candidate;
        redrawBest = candidates.redrawing().apply(candidate);
        return true;
    }

    private void recordBest() {
        recorded = new RecordedChoices(0, List.of());
        redrawBest.draw(recorded);
    }

    private boolean hasBudget() {
        return runsLeft > 0 && bytesLeft > 0;
    }
}
