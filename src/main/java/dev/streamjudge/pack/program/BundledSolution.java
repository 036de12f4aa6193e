package dev.streamjudge.pack.program;

import dev.streamjudge.language.Toolchains;
import dev.streamjudge.problem.audit.ExampleSolution;
import dev.streamjudge.problem.audit.ExpectedVerdicts;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A solution that comes with a problem, and what is promised of it. */
public record BundledSolution(ProgramSource code, List<ExpectedVerdicts> promises) {
    public boolean isAccepted() {
        return code.name().startsWith("accepted/");
    }

    public ExampleSolution asSubmission(Toolchains toolchains) {
        Optional<String> obstacle = code.obstacle(toolchains);
        if (obstacle.isPresent() || promises.isEmpty()) {
            return new ExampleSolution.Untestable(code.name(), obstacle.orElse("its folder promises no verdict"));
        }
        boolean needsMore =
                code.sources().size() != 1 || code.files().keySet().stream().anyMatch(this::isImported);
        return needsMore
                ? new ExampleSolution.Untestable(code.name(), "it has several files, and a submission has one")
                : new ExampleSolution.Testable(
                        code.name(), code.language().orElseThrow().id(), code.text(), promises);
    }

    private boolean isImported(String file) {
        String stem = Pattern.quote(file.replaceFirst("(/.*|\\.\\w+)$", ""));
        return !code.sources().contains(file)
                && Pattern.compile("(?m)(include\\h*\"|^\\h*(import|from|mod)\\h+|require\\(.\\./)" + stem + "\\b")
                        .matcher(code.text())
                        .find();
    }
}
