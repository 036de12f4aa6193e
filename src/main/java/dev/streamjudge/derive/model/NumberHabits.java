package dev.streamjudge.derive.model;

import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.plan.Relation;
import dev.streamjudge.derive.plan.Rule;
import dev.streamjudge.derive.reading.Bounds;
import dev.streamjudge.derive.reading.Read;
import dev.streamjudge.derive.reading.Reading;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Finds what holds for all the numbers at one place, in the order in which a repair should try it. */
record NumberHabits(Examples examples, Place place, List<Examples.ReadRun> runs, List<Read> reads) {
    /** So many values that keep a rule are no accident. */
    static final int EVIDENCE = 30;

    /** So many repeats would have been expected by chance. */
    private static final double MISSING_REPEATS = 12;

    private static final int MAX_SYMBOLS = 12;
    private static final List<Relation> STRONGEST_FIRST = List.of(
            Relation.SAME, Relation.BELOW, Relation.ABOVE, Relation.AT_MOST, Relation.AT_LEAST, Relation.UNLIKE);

    /** Two values that were compared. */
    private record Pair(Read read, Read other) {}

    List<Habit> find(List<Place> sizes) {
        List<Habit> habits = new ArrayList<>();
        for (Place other : examples.before(place)) {
            tieTo(other, sizes).ifPresent(habit -> habits.add(0, habit));
        }
        chain().ifPresent(habits::add);
        distinct().ifPresent(habits::add);
        order().ifPresent(habits::add);
        habits.addAll(values());
        return habits;
    }

    /** The range of the problem's own numbers is firm only where the validator's call states none. */
    Habit ownRange() {
        LongSummaryStatistics values = reads.stream().mapToLong(Read::value).summaryStatistics();
        return new Habit(
                new Rule.Within(values.getMin(), values.getMax()),
                examples.boundsAt(place).call() == Bounds.Call.NUMBER_WITHOUT_RANGE);
    }

    /** Pairs each read, but for the first few of each run, with the latest one at another place. */
    private List<Pair> pairsWith(Place other, int skipped) {
        return runs.stream()
                .flatMap(run -> run.reads().stream()
                        .skip(skipped)
                        .flatMap(read -> run.reading().latest(other, read).map(seen -> new Pair(read, seen)).stream()))
                .toList();
    }

    private Optional<Habit> tieTo(Place other, List<Place> sizes) {
        List<Pair> pairs = pairsWith(other, 0);
        boolean sameLine = pairs.stream()
                .allMatch(pair -> pair.read().line() == pair.other().line());
        boolean isList = examples.repeats(place) && !sizes.contains(place) && !sizes.contains(other);
        if (!sameLine && examples.repeats(other) && !sizes.contains(other)) {
            return Optional.empty();
        }
        // Values of unlike ranges, such as a vertex and a weight, are in order only by a generator's whim.
        boolean alike = pairs.stream()
                .allMatch(pair -> Math.abs(pair.read().high() - pair.other().high()) <= 1);
        return strongest(pairs)
                .map(relation -> new Habit(
                        new Rule.Tie(relation, other), sameLine && isList && alike && isNoAccident(relation, pairs)));
    }

    /** Each line may begin where the one before has ended, as the sizes of matrices in a product do. */
    private Optional<Habit> chain() {
        return examples.places().stream()
                .dropWhile(other -> !other.equals(place))
                .skip(1)
                .filter(other -> other.isNumber() && continues(other))
                .findFirst()
                .map(other -> new Habit(new Rule.Tie(Relation.SAME, other), false));
    }

    private boolean continues(Place other) {
        return strongest(pairsWith(other, 1)).equals(Optional.of(Relation.SAME));
    }

    private Optional<Habit> order() {
        List<Pair> pairs = runs.stream()
                .flatMap(run -> IntStream.range(1, run.reads().size())
                        .mapToObj(
                                at -> new Pair(run.reads().get(at), run.reads().get(at - 1))))
                .toList();
        return strongest(pairs)
                .filter(relation -> relation != Relation.SAME)
                .map(relation -> new Habit(new Rule.Tie(relation, place), isNoAccident(relation, pairs)));
    }

    private static Optional<Relation> strongest(List<Pair> pairs) {
        return STRONGEST_FIRST.stream()
                .filter(relation -> !pairs.isEmpty()
                        && pairs.stream()
                                .allMatch(pair -> relation.holds(
                                        pair.read().value(), pair.other().value())))
                .findFirst();
    }

    private boolean isNoAccident(Relation relation, List<Pair> pairs) {
        return relation == Relation.UNLIKE ? pairs.size() / spread(reads) >= MISSING_REPEATS : pairs.size() >= EVIDENCE;
    }

    private Optional<Habit> distinct() {
        if (runs.stream().allMatch(run -> run.reads().size() == 1)) {
            return Optional.empty();
        } else if (runs.stream()
                .allMatch(run -> allDiffer(run.reads().stream().map(Read::text).toList()))) {
            double expected = runs.stream()
                    .mapToDouble(run -> run.reads().size() * (run.reads().size() - 1.0) / 2 / spread(run.reads()))
                    .sum();
            return Optional.of(new Habit(new Rule.Distinct(false), expected >= MISSING_REPEATS));
        }
        return runs.stream()
                        .allMatch(run -> allDiffer(run.reads().stream()
                                .map(read -> lineUpTo(run.reading(), read))
                                .toList()))
                ? Optional.of(new Habit(new Rule.Distinct(true), false))
                : Optional.empty();
    }

    private static List<String> lineUpTo(Reading reading, Read read) {
        return reading.reads().subList(Math.max(0, read.index() - 3), read.index() + 1).stream()
                .filter(earlier -> earlier.line() == read.line())
                .map(Read::text)
                .toList();
    }

    private List<Habit> values() {
        List<Long> seen = reads.stream().map(Read::value).distinct().sorted().toList();
        long least = seen.get(0);
        long most = seen.get(seen.size() - 1);
        Bounds bounds = examples.boundsAt(place);
        List<Habit> habits = new ArrayList<>();
        if (seen.stream().allMatch(value -> (value & 1) == (least & 1))) {
            habits.add(new Habit(new Rule.Parity(least & 1), seen.size() >= EVIDENCE / 2));
        }
        for (long base : List.of(2L, 3L)) {
            List<Long> powers = LongStream.iterate(1, power -> power < Long.MAX_VALUE / base, power -> power * base)
                    .boxed()
                    .toList();
            if (powers.containsAll(seen) && most > base) {
                habits.add(new Habit(new Rule.Symbols(powers), seen.size() >= 5));
            }
        }
        if (least > bounds.low() && bounds.isStated()) {
            habits.add(new Habit(
                    new Rule.Within(least > 0 ? Math.max(1, bounds.low() + 1) : bounds.low() + 1, bounds.high()),
                    false));
        }
        if (seen.size() <= MAX_SYMBOLS && !examples.publicReads(place).isEmpty()) {
            habits.add(new Habit(new Rule.Symbols(seen), place.isEnd()));
        }

        return habits;
    }

    private static double spread(List<Read> reads) {
        LongSummaryStatistics values = reads.stream().mapToLong(Read::value).summaryStatistics();
        return (double) values.getMax() - values.getMin() + 1;
    }

    static boolean allDiffer(List<?> items) {
        return new HashSet<>(items).size() == items.size();
    }
}
