package dev.streamjudge.derive.model;

import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.plan.Relation;
import dev.streamjudge.derive.plan.Rule;
import dev.streamjudge.derive.reading.Bounds;
import dev.streamjudge.derive.reading.Read;
import java.util.ArrayList;
import java.util.List;

/** Finds what holds for all the words at one place. A pattern often allows far more than the statement does. */
record WordHabits(Examples examples, Place place, List<Examples.ReadRun> runs, List<Read> reads) {
    private static final int MAX_COMMANDS = 12;
    private static final int MAX_VOCABULARY = 2000;

    List<Habit> find(boolean hasGivenLength) {
        Bounds bounds = examples.boundsAt(place);
        boolean anyText = bounds.call() == Bounds.Call.ANY_TEXT;
        List<String> words = examples.publicReads(place).stream()
                .map(Read::text)
                .distinct()
                .limit(MAX_VOCABULARY)
                .sorted()
                .toList();
        long different = reads.stream().map(Read::text).distinct().count();
        boolean commands = !hasGivenLength
                && bounds.call() != Bounds.Call.COMPOUND
                && bounds.most() > 1
                && different <= MAX_COMMANDS
                && reads.size() >= NumberHabits.EVIDENCE + 4 * different;
        List<Long> letters = reads.stream()
                .flatMapToInt(read -> read.text().chars())
                .distinct()
                .sorted()
                .asLongStream()
                .boxed()
                .toList();
        // Such text has a format of its own, or characters of several bytes, that drawing letters would not keep.
        boolean opaque = anyText
                && ((!hasGivenLength && !bounds.isStated())
                        || bounds.high() == 1
                        || letters.stream().anyMatch(letter -> letter > '~'));

        List<Habit> habits = new ArrayList<>();
        if (runs.stream().anyMatch(run -> run.reads().size() > 1)
                && runs.stream()
                        .allMatch(run -> NumberHabits.allDiffer(
                                run.reads().stream().map(Read::text).toList()))) {
            habits.add(
                    new Habit(new Rule.Distinct(false), !hasGivenLength && reads.size() >= 4 * NumberHabits.EVIDENCE));
        }
        if (letters.contains((long) '0')
                && reads.stream()
                        .noneMatch(read -> read.value() > 1 && read.text().startsWith("0"))) {
            habits.add(new Habit(new Rule.NeverFirst('0'), reads.size() >= NumberHabits.EVIDENCE / 2));
        }
        if (!letters.isEmpty()) {
            habits.add(new Habit(new Rule.Symbols(letters), anyText));
        }
        if (!words.isEmpty()) {
            habits.add(new Habit(new Rule.Vocabulary(words), commands || opaque));
        }
        if (!hasGivenLength) {
            examples.before(place).stream()
                    .filter(Place::isWord)
                    .forEach(other -> habits.add(new Habit(new Rule.Tie(Relation.AT_MOST, other), false)));
            habits.add(new Habit(new Rule.Within(bounds.least(), bounds.most()), false));
        }
        return habits;
    }
}
