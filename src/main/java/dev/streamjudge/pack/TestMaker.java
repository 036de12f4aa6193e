package dev.streamjudge.pack;

import dev.streamjudge.io.HostException;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Comparison;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.TestCase;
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

/** Fills one entry of the store with a generator folder's tests, each validated, solved and checked. */
final class TestMaker {
    private static final String NAMES = "names";
    private static final String NOTES = "notes";
    private static final String LOOSE_LAYOUT = "loose-layout";

    /**
     * Tests that have been made.
     *
     * @param looseLayout whether the reference lays its output out otherwise than the author's answers do
     */
    record Made(List<TestCase> tests, List<String> notes, boolean looseLayout) {
        static Made from(Store.Shelf shelf) {
            List<TestCase> tests = new ArrayList<>();
            Tree tree = shelf.tree();
            for (String name : shelf.lines(NAMES)) {
                tests.add(new TestCase(name, tree.file(tests.size() + ".in"), tree.file(tests.size() + ".ans"), false));
            }
            return new Made(tests, shelf.lines(NOTES), tree.files().containsKey(LOOSE_LAYOUT));
        }
    }

    private final Jury jury;
    private final Limits limits;
    private final Path folder;
    private final List<String> names = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();
    private boolean looseLayout;
    private boolean slow;

    TestMaker(Jury jury, Limits limits, Path folder) {
        this.jury = jury;
        this.limits = limits;
        this.folder = folder;
    }

    /**
     * Adds a test unless its input has been seen.
     *
     * @param bytes about how large the input may be
     * @return the validator's complaint, if the input is left out for being invalid
     */
    Optional<String> add(String name, long bytes, Supplier<byte[]> input, Optional<Data> answer) {
        return HeapShare.holding(2 * bytes + 2L * Layout.MAX_ANSWER_BYTES, () -> {
            try {
                byte[] valid = jury.validated(input.get());
                if (seen.add(DigestUtils.sha256Hex(valid)) || answer.isPresent()) {
                    save(name, valid, expected(name, valid, answer));
                }
                return Optional.empty();
            } catch (InvalidInputException e) {
                return Optional.of(e.getMessage());
            }
        });
    }

    void note(String note) {
        notes.add(note);
    }

    void finish() throws IOException {
        Files.write(folder.resolve(NAMES), names);
        Files.write(folder.resolve(NOTES), notes);
        if (looseLayout) {
            Files.createFile(folder.resolve(LOOSE_LAYOUT));
        }
    }

    private byte[] expected(String name, byte[] input, Optional<Data> answer) {
        Measurement run = jury.solve(input, name);
        Code reference = jury.reference();
        if (!slow
                && run.cpuMs() > reference.language().orElseThrow().allowance().timeMs(limits.timeMs())) {
            slow = true;
            note("the reference solution itself needed more than the time limit here, on " + name
                    + "; a TLE may be this machine's doing, which --time-factor makes up for");
        }
        byte[] expected = answer.map(Data::bytes).orElse(run.output());
        if (answer.isPresent() || jury.hasChecker()) {
            Comparison comparison =
                    jury.check(new TestCase(name, new Bytes(input), new Bytes(expected), false), run.output());
            if (comparison instanceof Comparison.Different different) {
                throw new BrokenProblemException(
                        "its reference " + reference.name() + " gives a wrong answer on " + name, different.message());
            }
            looseLayout |= comparison instanceof Comparison.OtherLayout;
        }
        return expected;
    }

    private void save(String name, byte[] input, byte[] expected) {
        try {
            Files.write(folder.resolve(names.size() + ".in"), input);
            Files.write(folder.resolve(names.size() + ".ans"), expected);
            names.add(name);
        } catch (IOException e) {
            throw new HostException("cannot keep a test in the cache folder: " + IoErrors.fileAndCause(e));
        }
    }
}
