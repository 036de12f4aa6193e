package dev.streamjudge.bench;

import dev.streamjudge.Sum;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.generate.Generator;
import java.util.Arrays;
import java.util.List;

/** {@link Sum} with 30 small tests. */
final class SmallTests extends BuiltInProblem<Sum.Numbers> {
    SmallTests() {
        super(new Sum().description(), new Limits(1000, 256), "small", SmallTests::read, SmallTests::generators);
    }

    private static Sum.Numbers read(InputReader in) throws InvalidInputException {
        return new Sum.Numbers(Arrays.stream(in.nextInts("a", in.nextInt("n", 1, 10), 1, 99))
                .boxed()
                .toList());
    }

    @Override
    protected String answer(Sum.Numbers input) {
        return input.values().stream().mapToInt(Integer::intValue).sum() + "\n";
    }

    private static List<Generator<Sum.Numbers>> generators() {
        return Generator.times(
                30,
                "small",
                choices -> new Sum.Numbers(
                        Arrays.stream(choices.numbers(10, 1, 99)).boxed().toList()));
    }
}
