package dev.streamjudge.problem.audit;

import java.util.List;
import java.util.Map;

/** A solution that comes with a problem, as far as it can be submitted. */
public sealed interface ExampleSolution {
    /** One that can be submitted as it is. */
    record Testable(
            String name,
            String languageId,
            String source,
            Map<String, String> files,
            List<ExpectedVerdicts> promises,
            List<ExpectedScore> scores)
            implements ExampleSolution {}

    /** One that cannot. */
    record Untestable(String name, String reason) implements ExampleSolution {}
}
