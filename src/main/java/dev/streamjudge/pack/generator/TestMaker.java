package dev.streamjudge.pack.generator;

import dev.streamjudge.pack.files.PlainText;
import dev.streamjudge.pack.files.StoredTests;
import dev.streamjudge.pack.files.TestFiles;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.sandbox.Measurement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Fills one entry of the cache with a generator folder's tests, each validated, solved and checked. */
final class TestMaker {
    /** A generator of large inputs gets fewer seeds. */
    private static final long MAX_BYTES_OF_GENERATOR = 32 << 20;

    /** What came of one input: its size, and the validator's complaint if it was left out as invalid. */
    private record Added(long bytes, @Nullable String complaint) {}

    private final GeneratorFolder problem;
    private final Jury jury;
    private final ProgramPool pool;
    private final Path folder;
    private final StoredTests stored;
    private final List<String> notes = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();
    private boolean looseLayout;
    private boolean slow;

    TestMaker(GeneratorFolder problem, Jury jury, ProgramPool pool, Path folder) {
        this.problem = problem;
        this.jury = jury;
        this.pool = pool;
        this.folder = folder;
        this.stored = new StoredTests(folder);
    }

    static BrokenProblemException invalid(String name, String complaint) {
        return new BrokenProblemException("its validator rejects the input " + name, complaint);
    }

    /** Writes the tests that no seed changes, all of which must be valid. */
    void writeFixedTests() throws IOException {
        if (problem.metadata().outputOnly()) {
            addValid("no input", 0, () -> new byte[0], Optional.empty());
        }
        for (String name : problem.fixedInputs()) {
            Data input = problem.data(name, TestFiles.MAX_INPUT_BYTES);
            addValid(name, input.size(), () -> PlainText.ended(input.bytes()), problem.answerTo(name));
        }
        for (GeneratorRun run : GeneratorRun.singles(problem)) {
            addValid(run.name(), run.likelyBytes(), () -> run.run(pool, 0), problem.answerTo(run.name()));
        }
        finish();
    }

    void writeSeededTests(long seed) throws IOException {
        for (List<GeneratorRun> runs : GeneratorRun.seeded(problem)) {
            addRunsOfOneGenerator(runs, seed);
        }
        finish();
    }

    /** A rare invalid input is left out, since it must judge nobody; a generator that makes many is broken. */
    private void addRunsOfOneGenerator(List<GeneratorRun> runs, long seed) {
        List<BrokenProblemException> invalid = new ArrayList<>();
        long printed = 0;
        int done = 0;
        while (done < runs.size() && printed < MAX_BYTES_OF_GENERATOR) {
            GeneratorRun run = runs.get(done++);
            Added added = add(run.name(), run.likelyBytes(), () -> run.run(pool, seed), Optional.empty());
            printed += added.bytes();
            if (added.complaint() != null) {
                invalid.add(invalid(run.name(), added.complaint()));
            }
        }
        if (invalid.size() * 4 > done) {
            throw invalid.get(0);
        } else if (!invalid.isEmpty()) {
            notes.add("the validator rejects " + invalid.size() + " of the inputs of "
                    + runs.get(0).generator().name() + ", which were left out");
        }
    }

    private void addValid(String name, long likelyBytes, Supplier<byte[]> input, Optional<Data> answer) {
        String complaint = add(name, likelyBytes, input, answer).complaint();
        if (complaint != null) {
            throw invalid(name, complaint);
        }
    }

    /** The input is made only once there is room for it on the heap. */
    private Added add(String name, long likelyBytes, Supplier<byte[]> input, Optional<Data> answer) {
        return pool.heap()
                .holding(2 * likelyBytes + 2L * TestFiles.MAX_ANSWER_BYTES, () -> add(name, input.get(), answer));
    }

    /** Adds a test, unless its input is invalid or has been seen. */
    private Added add(String name, byte[] input, Optional<Data> answer) {
        try {
            byte[] valid = jury.validated(input);
            if (seen.add(DigestUtils.sha256Hex(valid)) || answer.isPresent()) {
                stored.add(name, valid, expected(name, valid, answer));
            }
            return new Added(input.length, null);
        } catch (InvalidInputException e) {
            return new Added(input.length, e.getMessage());
        }
    }

    private void finish() throws IOException {
        stored.finish();
        Files.write(folder.resolve(GeneratedTests.NOTES), notes);
        if (looseLayout) {
            Files.createFile(folder.resolve(GeneratedTests.LOOSE_LAYOUT));
        }
    }

    private byte[] expected(String name, byte[] input, Optional<Data> answer) {
        Measurement run = jury.solve(input, name);
        ProgramSource reference = jury.reference();
        Limits limits = problem.metadata().heading().limits();
        if (!slow
                && run.cpuMs() > reference.language().orElseThrow().allowance().timeMs(limits.timeMs())) {
            slow = true;
            notes.add("the reference solution itself needed more than the time limit here, on " + name
                    + "; a TLE may be this machine's doing, which --time-factor makes up for");
        }
        byte[] expected = answer.map(Data::bytes).orElse(run.output());
        if (answer.isPresent() || jury.hasChecker()) {
            Comparison comparison = jury.check(
                    new TestCase(name, new Data.Binary(input), new Data.Binary(expected), false), run.output());
            if (comparison instanceof Comparison.Different different) {
                throw new BrokenProblemException(
                        "its reference " + reference.name() + " gives a wrong answer on " + name, different.message());
            }
            looseLayout |= comparison instanceof Comparison.OtherLayout;
        }
        return expected;
    }
}
