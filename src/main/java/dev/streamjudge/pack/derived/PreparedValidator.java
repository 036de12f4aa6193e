package dev.streamjudge.pack.derived;

import dev.streamjudge.derive.model.Example;
import dev.streamjudge.derive.model.InputModel;
import dev.streamjudge.derive.reading.ReversedValidator;
import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.RunLimits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A problem's validator, ready to run in both directions, and what it shows of the problem's own inputs.
 *
 * @param someInputs a few of those, on which to try the reference
 */
record PreparedValidator(ReversedValidator reversed, InputModel model, List<byte[]> someInputs) {
    private static final int MAX_EXAMPLES = 48;
    private static final int EXAMPLE_BYTES = 16 << 10;
    private static final int BYTES_IN_ALL = 96 << 10;
    private static final int INPUTS_TO_TRY = 4;
    private static final RunLimits LIMITS = new RunLimits(20_000, 20_000, 2048, 512, RunLimits.MAX_OUTPUT_BYTES);

    /** Throws {@link BrokenProblemException} with the reason why nothing can be derived. Callers go on without derived tests. */
    static PreparedValidator open(Basis basis, List<TestCase> own, ProgramPool pool) {
        JuryProgram program = pool.program(
                Preludes.reversed(basis.validator(), pool.snapshot().testlib()));
        ReversedValidator validator = new ReversedValidator(request -> {
            Measurement run = program.run(List.of(), request, LIMITS);
            return run.succeeded() ? run.output() : new byte[0];
        });
        List<Example> examples = new ArrayList<>();
        List<byte[]> inputs = new ArrayList<>();
        for (TestCase test : examplesAmong(own)) {
            byte[] input = test.inputData().bytes();
            validator.read(input).filter(reading -> !reading.reads().isEmpty()).ifPresent(reading -> {
                examples.add(new Example(reading, test.secret()));
                inputs.add(input);
            });
        }
        if (examples.isEmpty()) {
            throw new BrokenProblemException(
                    basis.validator().name() + " reads no value of any small test through testlib's inf");
        }
        return new PreparedValidator(
                validator,
                new InputModel(examples),
                inputs.subList(Math.max(0, inputs.size() - INPUTS_TO_TRY), inputs.size()));
    }

    /** Takes small tests of many sizes, and at least the smallest. */
    private static List<TestCase> examplesAmong(List<TestCase> own) {
        List<TestCase> bySize = own.stream()
                .sorted(Comparator.comparingLong(test -> test.inputData().size()))
                .toList();
        List<TestCase> small = bySize.stream()
                .filter(test -> test.inputData().size() <= EXAMPLE_BYTES)
                .toList();
        int count = Math.min(MAX_EXAMPLES, small.size());
        List<TestCase> chosen = new ArrayList<>();
        long bytes = 0;
        for (int at = 0; at < count && bytes < BYTES_IN_ALL; at++) {
            chosen.add(small.get(at * small.size() / count));
            bytes += chosen.get(at).inputData().size();
        }
        return chosen.isEmpty() ? bySize.subList(0, 1) : chosen;
    }
}
