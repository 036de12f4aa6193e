package dev.streamjudge.problem;

import dev.streamjudge.io.Digests;
import dev.streamjudge.problem.RecordedChoices.Drop;
import dev.streamjudge.problem.RecordedChoices.Edit;
import dev.streamjudge.problem.RecordedChoices.Lower;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * Makes a failing test smaller by editing recorded choices, knowing nothing of the problem.
 *
 * <p>First the test's own generator is run with smaller sizes, which keeps its shape: a chain stays a chain. Then the
 * input is drawn again, with runs of items dropped from its lists and its numbers lowered, until nothing more can go.
 * Runs of the program are what costs, so an input that is invalid, longer or already tried is never run.
 */
final class Shrinker<I extends Input<I>> {
    /** Bounds the work on candidates that are never run, in characters written. */
    private static final long MAX_CHARACTERS = 100_000_000;

    private static final int CHARACTERS_PER_CANDIDATE = 2_000;

    private final BuiltInProblem<I> problem;
    private final Predicate<TestCase> fails;
    private final Set<Long> tried = new HashSet<>();
    /** Until all else is done, a bound within a few per cent will do: a closer one costs runs and saves no text. */
    private boolean exact;

    private int runsLeft;
    private long charactersLeft = MAX_CHARACTERS;
    private TestCase best;
    private I bestInput;
    private RecordedChoices recorded = new RecordedChoices(0, List.of());

    Shrinker(BuiltInProblem<I> problem, TestCase failing, int maxRuns, Predicate<TestCase> fails) {
        this.problem = problem;
        this.fails = fails;
        this.runsLeft = maxRuns;
        this.best = failing;
        this.bestInput = problem.parseOwn(failing.name(), failing.input());
        tried.add(Digests.number(List.of(failing.input())));
    }

    TestCase shrink(Generator<I> generator, long seed) {
        lowerSizes(generator, seed);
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
    private void lowerSizes(Generator<I> generator, long seed) {
        int reserve = runsLeft * 2 / 3;
        runsLeft -= reserve;
        List<Edit> edits = new ArrayList<>();
        List<Integer> excesses = excessesOf(generator, seed, edits);
        for (int place = 0; place < excesses.size() && hasBudget(); place++) {
            int from = place;
            int accepted = edits.size();
            search(excesses.get(place), excess -> {
                edits.add(new Lower(from, from + 1, excess));
                boolean failed = attempt(generator.draw(), new RecordedChoices(seed, edits));
                if (!failed) {
                    edits.remove(edits.size() - 1);
                }
                return failed;
            });
            if (edits.size() > accepted) {
                excesses = excessesOf(generator, seed, edits);
            }
        }
        runsLeft += reserve;
    }

    private List<Integer> excessesOf(Generator<I> generator, long seed, List<Edit> edits) {
        RecordedChoices choices = new RecordedChoices(seed, edits);
        I unused = generator.draw().apply(choices);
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
        boolean failed = attempt(bestInput::redraw, new RecordedChoices(0, List.of(edit)));
        if (failed) {
            recordBest();
        }
        return failed;
    }

    private boolean attempt(Function<Choices, I> draw, Choices choices) {
        if (!hasBudget()) {
            return false;
        }
        String text = draw.apply(choices).write();
        charactersLeft -= text.length() + CHARACTERS_PER_CANDIDATE;
        if (text.length() > best.input().length() || !tried.add(Digests.number(List.of(text)))) {
            return false;
        }
        I input;
        try {
            input = problem.parse(text);
        } catch (InvalidInputException e) {
            return false;
        }
        TestCase candidate = new TestCase(best.name(), text, problem.answer(input));
        runsLeft--;
        if (!fails.test(candidate)) {
            return false;
        }
        best = candidate;
        bestInput = input;
        return true;
    }

    private void recordBest() {
        recorded = new RecordedChoices(0, List.of());
        bestInput = bestInput.redraw(recorded);
    }

    private boolean hasBudget() {
        return runsLeft > 0 && charactersLeft > 0;
    }
}
