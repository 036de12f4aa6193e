package dev.streamjudge.pack.icpc;

import dev.streamjudge.pack.files.PlainText;
import dev.streamjudge.pack.files.PreparedCache;
import dev.streamjudge.pack.files.TestFiles;
import dev.streamjudge.pack.program.BundledSolution;
import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.sandbox.RunLimits;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the right output for somebody's input: among a package's tests, or from an accepted solution. */
record IcpcAnswers(IcpcPackage pack, Validators validators, ProgramPool pool) {
    private static final String SOLVER = "solver";
    private static final int TESTS_OF_SOLVER = 5;
    private static final RunLimits LIMITS = JuryProgram.printing(JuryProgram.LIMITS, TestFiles.MAX_ANSWER_BYTES);

    /** Returns a test for the input, under the name of one whose rules hold for it. */
    TestCase testFor(byte[] input) throws InvalidInputException {
        Optional<TestCase> known = TestFiles.withInput(pack.tests(), input);
        if (known.isPresent()) {
            return known.get();
        }
        if (!comparesAllAlike()) {
            throw new BrokenProblemException(
                    "answers to inputs other than its tests are not supported, as its tests are compared in different ways");
        }
        byte[] valid = validated(PlainText.ended(PlainText.of(input)));
        JuryProgram solver = pool.program(solver());
        byte[] expected = pool.heap()
                .holding(
                        LIMITS.outputBytes(),
                        () -> solver.produce(List.of(), valid, LIMITS, "on this input")
                                .output());
        return new TestCase(pack.tests().get(0).name(), new Data.Binary(valid), new Data.Binary(expected), false);
    }

    boolean comparesAllAlike() {
        return pack.tests().stream()
                        .map(test -> pack.rulesOf(test.name()))
                        .map(rules -> List.of(rules.outputArguments(), rules.outputValidator()))
                        .distinct()
                        .count()
                <= 1;
    }

    /** An input is valid if it would be in any group. */
    private byte[] validated(byte[] input) throws InvalidInputException {
        Map<List<List<String>>, TestCase> byArguments = new LinkedHashMap<>();
        List<String> names =
                validators.forInputs().stream().map(IcpcPackage::shortName).toList();
        pack.tests()
                .forEach(test -> byArguments.putIfAbsent(
                        names.stream()
                                .map(pack.rulesOf(test.name()).inputArguments())
                                .toList(),
                        test));
        String complaint = "";
        for (byte[] form : List.of(input, PlainText.trimmed(input))) {
            for (TestCase test : byArguments.values()) {
                Optional<String> found = validators.complaintAboutInput(form, pack.rulesOf(test.name()));
                if (found.isEmpty()) {
                    return form;
                }
                complaint = found.get();
            }
        }
        TestCase own = pack.tests().get(0);
        Optional<String> aboutOwn = pool.heap()
                .holding(
                        own,
                        0,
                        () -> validators.complaintAboutInput(own.inputData().bytes(), pack.rulesOf(own.name())));
        if (aboutOwn.isPresent()) {
            throw new BrokenProblemException("an input validator rejects its own test " + own.name(), aboutOwn.get());
        }
        throw new InvalidInputException(complaint);
    }

    private ProgramSource solver() {
        List<ProgramSource> accepted = ExampleSolutions.of(pack).stream()
                .filter(BundledSolution::isAccepted)
                .map(BundledSolution::code)
                .filter(code -> code.obstacle(pool.toolchains()).isEmpty())
                .toList();
        List<String> names = accepted.stream().map(ProgramSource::name).toList();
        PreparedCache.CachedFolder cached = pool.prepared("solver among " + names, folder -> {
            ProgramSource solver = accepted.stream()
                    .filter(this::printsTheAnswers)
                    .findFirst()
                    .orElseThrow(() -> new BrokenProblemException(
                            "answers to inputs other than its tests need an accepted solution that runs here and prints what"
                                    + " the .ans files hold"));
            Files.writeString(folder.resolve(SOLVER), solver.name());
        });
        return accepted.get(names.indexOf(cached.lines(SOLVER).get(0)));
    }

    /** A custom validator's answer file may hold anything, so an output may stand in for one only where they agree. */
    private boolean printsTheAnswers(ProgramSource code) {
        DefaultValidator tokens = DefaultValidator.of(List.of(), true);
        try {
            return pack.tests().stream()
                    .limit(TESTS_OF_SOLVER)
                    .allMatch(test -> pool.heap().holding(test, LIMITS.outputBytes() / 4, () -> {
                        byte[] output = pool.program(code)
                                .produce(List.of(), test.inputData().bytes(), LIMITS, "on " + test.name())
                                .output();
                        return validators.check(test, pack.rulesOf(test.name()), output) instanceof Comparison.Same
                                && (pack.outputValidators().isEmpty()
                                        || tokens.difference(test.expectedData().bytes(), output)
                                                .isEmpty());
                    }));
        } catch (BrokenProblemException e) {
            return false;
        }
    }
}
