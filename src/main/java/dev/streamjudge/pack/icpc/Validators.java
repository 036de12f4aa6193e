package dev.streamjudge.pack.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.Measurement.Exited;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs a package's validators, which accept with exit status 42. */
record Validators(IcpcPackage pack, ProgramPool pool) {
    private static final Exited ACCEPTED = new Exited(42);
    private static final Exited WRONG = new Exited(43);

    /** Finds every fault that would show whatever was submitted, so that no submission fails before it is met. */
    void prepare() {
        if (pack.outputValidators().isEmpty()) {
            pack.tests().stream()
                    .map(test -> arguments(pack.rulesOf(test.name())))
                    .distinct()
                    .forEach(this::defaultValidator);
        }
        pack.outputValidators().forEach(pool::program);
    }

    List<String> arguments(TestRules rules) {
        return Stream.concat(pack.config().validatorFlags().stream(), rules.outputArguments().stream())
                .toList();
    }

    Comparison check(TestCase test, TestRules rules, byte[] output) {
        Optional<String> complaint = pack.outputValidators().isEmpty()
                ? defaultValidator(arguments(rules))
                        .difference(test.expectedData().bytes(), output)
                : pack.outputValidators().stream()
                        .filter(code -> rules.outputValidator()
                                .map(IcpcPackage.shortName(code)::equals)
                                .orElse(true))
                        .flatMap(code -> complaintOf(pool.program(code), test, arguments(rules), output).stream())
                        .findFirst();
        return complaint.isEmpty()
                ? new Comparison.Same()
                : new Comparison.Different(test.expectedData().start(), complaint.get());
    }

    /** Returns the input validators that can be run here. */
    List<ProgramSource> forInputs() {
        return pack.inputValidators().stream()
                .filter(code -> code.obstacle(pool.toolchains()).isEmpty())
                .toList();
    }

    Optional<String> complaintAboutInput(byte[] input, TestRules rules) {
        return forInputs().stream()
                .flatMap(code -> complaintAboutInput(code, input, rules).stream())
                .findFirst();
    }

    Optional<String> complaintAboutInput(ProgramSource validator, byte[] input, TestRules rules) {
        JuryProgram tool = pool.program(validator);
        Measurement run =
                tool.run(rules.inputArguments().apply(IcpcPackage.shortName(validator)), input, JuryProgram.LIMITS);
        if (run.ending().equals(ACCEPTED)) {
            return Optional.empty();
        }
        if (run.ending() instanceof Measurement.Stopped) {
            throw tool.failure(run, "on an input");
        }
        String words = run.succeeded()
                ? "it ends with exit status 0, and only 42 means valid"
                : run.errors().isBlank() ? JuryProgram.oneLine(new String(run.output(), UTF_8)) : tool.words(run);
        return Optional.of(validator.name() + " rejects the input" + (words.isEmpty() ? "" : ": " + words));
    }

    private DefaultValidator defaultValidator(List<String> flags) {
        return DefaultValidator.of(flags, pack.config().legacy());
    }

    private Optional<String> complaintOf(JuryProgram tool, TestCase test, List<String> flags, byte[] output) {
        List<String> arguments = new ArrayList<>();
        arguments.add(tool.offer("input", test.inputData().bytes()));
        arguments.add(tool.offer("answer", test.expectedData().bytes()));
        // The working folder is fresh for each run, as the feedback folder must be.
        arguments.add(tool.box().scratchPath() + "/");
        arguments.addAll(flags);
        Measurement run = tool.run(arguments, output, pack.config().validatorLimits());
        if (run.ending().equals(ACCEPTED)) {
            return Optional.empty();
        }
        if (!run.ending().equals(WRONG)) {
            throw tool.failure(run, "on " + test.name() + ", where 42 accepts and 43 rejects");
        }
        Map<String, byte[]> feedback = tool.box().scratchFiles();
        return Optional.of("the problem's validator rejects the output"
                + Stream.of("teammessage.txt", "judgemessage.txt")
                        .map(name ->
                                JuryProgram.oneLine(new Data.Binary(feedback.getOrDefault(name, new byte[0])).start()))
                        .filter(message -> !message.isEmpty())
                        .findFirst()
                        .map(message -> ": " + message)
                        .orElse(""));
    }
}
