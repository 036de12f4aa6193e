package dev.streamjudge;

import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.Input;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A problem for tests of everything but problems: add n numbers. Its suite is three tests. */
public final class Sum extends BuiltInProblem<Sum.Numbers> {
    public static final String ID = "sum";

    public static final String RIGHT_PYTHON = "input()\nprint(sum(map(int, input().split())))\n";

    /** Right unless a number is 100, which only the stronger suite has. */
    public static final String NEARLY_RIGHT_PYTHON = "input()\nprint(sum(int(n[:2]) for n in input().split()))\n";

    public record Numbers(List<Integer> values) implements Input<Numbers> {
        @Override
        public String write() {
            return values.size() + "\n" + values.stream().map(String::valueOf).collect(Collectors.joining(" ")) + "\n";
        }

        @Override
        public Numbers redraw(Choices choices) {
            return new Numbers(choices.some(values, 1).stream()
                    .map(value -> choices.upTo(1, value))
                    .toList());
        }
    }

    public Sum() {
        this(99);
    }

    private Sum(int largest) {
        super(
                new Description(ID, "Sum", "Sum", "Add n numbers.", "2\n1 2\n"),
                new Limits(500, 64),
                "up to " + largest,
                Sum::read,
                () -> generators(largest));
    }

    public static Sum withStrongerTests() {
        return new Sum(100);
    }

    private static Numbers read(InputReader in) throws InvalidInputException {
        int count = in.nextInt("n", 1, 1000);
        return new Numbers(
                Arrays.stream(in.nextInts("a", count, 1, 100)).boxed().toList());
    }

    @Override
    protected String answer(Numbers input) {
        return input.values().stream().mapToInt(Integer::intValue).sum() + "\n";
    }

    private static List<Generator<Numbers>> generators(int largest) {
        return Generator.all(
                Generator.once("one", choices -> new Numbers(List.of(choices.between(1, 9)))),
                Generator.once("largest", choices -> new Numbers(List.of(largest, 1))),
                Generator.once(
                        "many",
                        choices -> new Numbers(Arrays.stream(choices.numbers(choices.upTo(1, 1000), 1, 99))
                                .boxed()
                                .toList())));
    }
}
