package dev.streamjudge.pack.generator;

import dev.streamjudge.pack.files.PlainText;
import dev.streamjudge.pack.files.TestFiles;
import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.pack.program.TestlibChecker;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.RunLimits;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The programs of a generator folder that say what is valid and what is right. */
final class Jury {

    private static final int TIMES_THE_LIMIT = 10;
    private static final int MIN_MS = 20_000;

    private final GeneratorFolder folder;
    private final ProgramPool pool;
    private final Optional<ProgramSource> validator;
    private final Optional<ProgramSource> checker;
    private @Nullable ProgramSource reference;

    Jury(GeneratorFolder folder, ProgramPool pool) {
        this.folder = folder;
        this.pool = pool;
        this.validator = folder.only("validator");
        this.checker = folder.only("checker");
    }

    boolean validates() {
        return validator.isPresent();
    }

    boolean hasChecker() {
        return checker.isPresent();
    }

    /**
     * Returns the first solution by name whose language can be run here. Optional languages come last, so that
     * installing one does not change the reference of a problem that had one.
     */
    ProgramSource reference() {
        if (reference == null) {
            List<ProgramSource> all = folder.programs("correct");
            reference = all.stream()
                    .filter(code -> code.obstacle(pool.toolchains()).isEmpty())
                    .min(Comparator.comparing(
                            code -> code.language().orElseThrow().optional()))
                    .orElse(all.get(0));
        }
        return reference;
    }

    List<ProgramSource> programs() {
        return Stream.of(validator, checker, Optional.of(reference()))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Returns the input as it is, or without stray blanks if only they make it invalid. */
    byte[] validated(byte[] input) throws InvalidInputException {
        if (validator.isEmpty() || complaint(input).isEmpty()) {
            return input;
        }
        byte[] trimmed = PlainText.trimmed(input);
        Optional<String> complaint = complaint(trimmed);
        if (complaint.isPresent()) {
            throw new InvalidInputException(complaint.get());
        }
        return trimmed;
    }

    private Optional<String> complaint(byte[] input) {
        return TestlibChecker.complaintAboutInput(pool.program(validator.orElseThrow()), List.of(), input);
    }

    /** Runs the reference with time to spare, so that a slow or busy host does not pass for a fault of the problem. */
    Measurement solve(byte[] input, String name) {
        Limits stated = folder.metadata().heading().limits();
        long timeMs = Math.max(MIN_MS, (long) TIMES_THE_LIMIT * stated.timeMs());
        int memoryMb = Math.max(JuryProgram.LIMITS.memoryMb(), 2 * stated.memoryMb());
        RunLimits limits = new RunLimits(timeMs, timeMs, memoryMb, 1024, TestFiles.MAX_ANSWER_BYTES);
        return pool.program(reference()).produce(List.of(), input, limits, "on " + name);
    }

    Comparison check(TestCase test, byte[] output) {
        if (checker.isEmpty()) {
            return TestFiles.compare(test.expectedData().bytes(), output);
        }
        return new TestlibChecker(pool.program(checker.get()))
                .check(test, forChecker(output), forChecker(test.expectedData().bytes()), TestlibChecker.OUT_OF_ONE);
    }

    /** The collection's checkers count on this, and many would reject a right output for a blank at a line's end. */
    private static byte[] forChecker(byte[] output) {
        if (!PlainText.isText(output)) {
            return output;
        }
        byte[] trimmed = PlainText.trimmed(output);
        return Arrays.copyOf(trimmed, trimmed.length - 1);
    }
}
