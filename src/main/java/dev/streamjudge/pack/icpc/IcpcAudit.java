package dev.streamjudge.pack.icpc;

import dev.streamjudge.pack.files.TestFiles;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.Trait;
import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.problem.compare.Comparison;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Checks a package's data against its validators, and its validators against the data that is there to test them. */
record IcpcAudit(IcpcPackage pack, Validators validators, ProgramPool pool) {
    void run(Consumer<CheckResult> results) {
        if (pack.inputValidators().isEmpty()) {
            results.accept(CheckResult.skipped("inputs", "there is no input validator"));
        }
        pack.inputValidators().forEach(validator -> results.accept(inputs(validator)));
        if (!validators.forInputs().isEmpty()) {
            examples("invalid_input", "rejected", this::isInvalid).ifPresent(results);
        }
        if (pack.config().has(Trait.INTERACTIVE)) {
            return;
        }
        examples("invalid_output", "rejected", name -> !isRight(name)).ifPresent(results);
        examples("valid_output", "accepted", this::isRight).ifPresent(results);
    }

    private CheckResult inputs(ProgramSource validator) {
        Optional<String> obstacle = validator.obstacle(pool.toolchains());
        if (obstacle.isPresent()) {
            return CheckResult.skipped(validator.name(), obstacle.get());
        }
        try {
            for (TestCase test : pack.tests()) {
                Optional<String> complaint = validators.complaintAboutInput(
                        validator, test.inputData().bytes(), pack.rulesOf(test.name()));
                if (complaint.isPresent()) {
                    return CheckResult.failed("data/" + test.name() + ".in", "is invalid: " + complaint.get());
                }
            }
            return CheckResult.ok(validator.name(), "accepts every input");
        } catch (BrokenProblemException e) {
            return CheckResult.failed(validator.name(), e.withEvidence());
        }
    }

    private Optional<CheckResult> examples(String folder, String fate, Predicate<String> meetsIt) {
        List<String> names = pack.tree().below("data/" + folder).keySet().stream()
                .filter(path -> path.endsWith(".in"))
                .map(path -> folder + "/" + path.replaceFirst("\\.in$", ""))
                .toList();
        try {
            return names.stream()
                    .filter(meetsIt.negate())
                    .findFirst()
                    .map(name -> CheckResult.failed("data/" + name, "is not " + fate))
                    .or(() -> names.isEmpty()
                            ? Optional.empty()
                            : Optional.of(CheckResult.ok("data/" + folder, names.size() + " " + fate)));
        } catch (BrokenProblemException e) {
            return Optional.of(CheckResult.failed("data/" + folder, e.withEvidence()));
        }
    }

    /** As it was saved: a line ending may be just what is meant to be rejected. */
    private boolean isInvalid(String name) {
        return validators
                .complaintAboutInput(pack.tree().file("data/" + name + ".in").bytes(), pack.rulesOf(name))
                .isPresent();
    }

    private boolean isRight(String name) {
        TestCase test = new TestCase(
                name,
                TestFiles.input(pack.tree(), "data/" + name + ".in"),
                TestFiles.answer(pack.tree(), "data/" + name + ".ans"),
                false);
        return validators.check(
                        test,
                        pack.rulesOf(name),
                        TestFiles.answer(pack.tree(), "data/" + name + ".out").bytes())
                instanceof Comparison.Same;
    }
}
