package dev.streamjudge.pack.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.language.Toolchains;
import dev.streamjudge.problem.audit.ExampleSolution;
import dev.streamjudge.problem.audit.ExpectedScore;
import dev.streamjudge.problem.audit.ExpectedVerdicts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A solution that comes with a problem, and what is promised of it. */
public record BundledSolution(ProgramSource code, List<ExpectedVerdicts> promises, List<ExpectedScore> scores) {
    public BundledSolution(ProgramSource code, List<ExpectedVerdicts> promises) {
        this(code, promises, List.of());
    }

    public boolean isAccepted() {
        return code.name().startsWith("accepted/");
    }

    /** Says why this cannot be run as a submission here, if that is so. */
    public Optional<String> obstacle(Toolchains toolchains) {
        return code.hasScripts()
                ? Optional.of("it is built by a script, which a submission cannot be")
                : code.obstacle(toolchains);
    }

    public ExampleSolution asSubmission(Toolchains toolchains) {
        Optional<String> obstacle = obstacle(toolchains);
        if (obstacle.isPresent() || (promises.isEmpty() && scores.isEmpty())) {
            return new ExampleSolution.Untestable(code.name(), obstacle.orElse("no verdict is promised for it"));
        }
        Map<String, String> others = new HashMap<>();
        code.contents().forEach((path, bytes) -> others.put(path, new String(bytes, UTF_8)));
        others.remove(code.sources().get(0));
        return new ExampleSolution.Testable(
                code.name(), code.language().orElseThrow().id(), code.text(), others, promises, scores);
    }
}
