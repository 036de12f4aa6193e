package dev.streamjudge.problem.code;

import static dev.streamjudge.problem.generate.Alphabet.LOWER;

import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A problem for the shrinker's tests: add up scores. Names must differ, so some smaller inputs are invalid. */
final class Scores extends BuiltInProblem<Scores.Table> {
    record Row(String name, int score) {}

    record Table(List<Row> rows) implements Input<Table> {
        @Override
        public String write() {
            return Texts.line(rows.size())
                    + Texts.lines(rows.stream()
                            .map(row -> row.name() + " " + row.score())
                            .toList());
        }

        @Override
        public Table redraw(Choices choices) {
            return new Table(choices.some(rows, 1).stream()
                    .map(row -> new Row(choices.simpler(row.name(), LOWER, 1), choices.upTo(0, row.score())))
                    .toList());
        }
    }

    Scores() {
        super(
                new Description("scores", "Scores", "Scores", "Add up the scores.", "1\na 1\n"),
                new Limits(1000, 128),
                "scores",
                Scores::read,
                Scores::generators);
    }

    private static Table read(InputReader in) throws InvalidInputException {
        int count = in.nextInt("N", 1, 1000);
        List<Row> rows = new ArrayList<>();
        for (int i = 1; i <= count; i++) {
            String name = in.nextWord("name", i, LOWER, 1, 20);
            if (rows.stream().anyMatch(row -> row.name().equals(name))) {
                throw in.invalid(name + " is repeated");
            }
            rows.add(new Row(name, in.nextInt("score", i, 0, 1_000_000)));
        }
        return new Table(rows);
    }

    @Override
    protected String answer(Table input) {
        return Texts.line(input.rows().stream().mapToInt(Row::score).sum());
    }

    private static List<Generator<Table>> generators() {
        return Generator.once(
                "random",
                c -> new Table(IntStream.range(0, c.upTo(1, 200))
                        .mapToObj(i -> new Row(c.word(LOWER, 20), c.between(0, 1_000_000)))
                        .toList()));
    }
}
