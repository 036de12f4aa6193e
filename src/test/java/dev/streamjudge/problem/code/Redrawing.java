package dev.streamjudge.problem.code;

import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.generate.Choices;

/** Gives tests in other packages a way to a built-in problem's input record. */
public final class Redrawing {
    private Redrawing() {}

    public static String unchanged(BuiltInProblem<?> problem, TestCase test) {
        return problem.parseOwn(test.name(), test.input())
                .redraw(Choices.seeded(0))
                .write();
    }
}
