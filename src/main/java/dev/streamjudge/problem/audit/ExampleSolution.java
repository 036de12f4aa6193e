package dev.streamjudge.problem.audit;

import java.util.List;

/** A solution that comes with a problem, as far as it can be submitted. */
public sealed interface ExampleSolution {
    /** One that can be submitted as it is. */
    record Testable(String name, String languageId, String source, List<ExpectedVerdicts> promises)
            implements ExampleSolution {}

    /** One that cannot. */
    record Untestable(String name, String reason) implements ExampleSolution {}
}
