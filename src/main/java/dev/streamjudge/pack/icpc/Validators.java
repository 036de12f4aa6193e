package dev.streamjudge.pack.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.Interactor;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.sandbox.BoxPair;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.Measurement.Exited;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Runs a package's validators, which accept with exit status 42. */
record Validators(IcpcPackage pack, ProgramPool pool, Optional<PackageScoring> scoring) {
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
        programs().forEach(pool::build);
    }

    /** Returns the programs without which nothing can be judged. */
    List<ProgramSource> programs() {
        return Stream.concat(
                        pack.outputValidators().stream(), scoring.stream().flatMap(rules -> rules.programs().stream()))
                .toList();
    }

    List<String> arguments(TestRules rules) {
        return Stream.concat(pack.config().validatorFlags().stream(), rules.outputArguments().stream())
                .toList();
    }

    Comparison check(TestCase test, TestRules rules, byte[] output) {
        if (pack.outputValidators().isEmpty()) {
            return defaultValidator(arguments(rules))
                    .difference(test.expectedData().bytes(), output)
                    .<Comparison>map(complaint ->
                            new Comparison.Different(test.expectedData().start(), complaint))
                    .orElseGet(Comparison.Same::new);
        }
        Comparison decision = new Comparison.Same();
        for (ProgramSource code : pack.outputValidators()) {
            if (decision instanceof Comparison.Same
                    && rules.outputValidator()
                            .map(IcpcPackage.shortName(code)::equals)
                            .orElse(true)) {
                JuryProgram tool = pool.program(code);
                decision = decision(
                        tool,
                        test,
                        tool.run(argumentsFor(tool, test), output, pack.config().validatorLimits()));
            }
        }
        return decision;
    }

    /** Returns the output validator of an interactive problem, which talks to the program. */
    Interactor interactor() {
        return pool.interactor(pack.outputValidators().get(0), tool -> new Interactor.Installed() {
            @Override
            public BoxPair.Launch launchFor(TestCase test) {
                return tool.launch(argumentsFor(tool, test), pack.config().validatorLimits(), ACCEPTED.status());
            }

            @Override
            public Comparison decision(TestCase test, Measurement run) {
                return Validators.this.decision(tool, test, tool.survived(run));
            }
        });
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

    private List<String> argumentsFor(JuryProgram tool, TestCase test) {
        List<String> arguments = new ArrayList<>();
        arguments.add(tool.offer("input", test.inputData().bytes()));
        arguments.add(tool.offer("answer", test.expectedData().bytes()));
        // The working folder is fresh for each run, as the feedback folder must be.
        arguments.add(tool.box().scratchPath() + "/");
        arguments.addAll(arguments(pack.rulesOf(test.name())));
        return arguments;
    }

    private Comparison decision(JuryProgram tool, TestCase test, Measurement run) {
        if (run.ending().equals(ACCEPTED)) {
            return new Comparison.Same(
                    scoring.map(rules -> rules.pointsOf(test, tool.box().scratchFiles()))
                            .orElse(OptionalDouble.empty()));
        }
        if (!run.ending().equals(WRONG)) {
            throw tool.failure(run, "on " + test.name() + ", where 42 accepts and 43 rejects");
        }
        Map<String, byte[]> feedback = tool.box().scratchFiles();
        return new Comparison.Different(
                test.expectedData().start(),
                "the problem's validator rejects the output"
                        + Stream.of("teammessage.txt", "judgemessage.txt")
                                .map(name -> JuryProgram.oneLine(
                                        new Data.Binary(feedback.getOrDefault(name, new byte[0])).start()))
                                .filter(message -> !message.isEmpty())
                                .findFirst()
                                .map(message -> ": " + message)
                                .orElse(""));
    }
}
