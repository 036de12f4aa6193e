package dev.streamjudge.pack.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.problem.compare.Outputs;
import dev.streamjudge.sandbox.RunLimits;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The tests that a problem keeps as files. */
public final class TestFiles {
    /** The most that a test's input may hold. */
    public static final int MAX_INPUT_BYTES = 128 << 20;

    /** The most that a right output may hold: one with more blanks must still fit what a sandbox hands back. */
    public static final int MAX_ANSWER_BYTES = RunLimits.MAX_OUTPUT_BYTES / 4 * 3;

    private static final Pattern SAMPLE = Pattern.compile("(?i)sample|example");

    /** An input that ends with a line break, as programs expect, even where its editor left that off. */
    private record EndedInput(PlainText file) implements Data {
        @Override
        public long size() {
            return file.size();
        }

        @Override
        public byte[] bytes() {
            return PlainText.ended(file.bytes());
        }
    }

    private TestFiles() {}

    public static Data input(FileTree tree, String path) {
        return new EndedInput(read(tree, path, MAX_INPUT_BYTES));
    }

    public static Data answer(FileTree tree, String path) {
        return read(tree, path, MAX_ANSWER_BYTES);
    }

    public static PlainText read(FileTree tree, String path, int maxBytes) {
        StoredFile file = tree.files().get(path);
        if (file == null || file.size() > maxBytes) {
            throw new BrokenProblemException(path
                    + (file == null
                            ? " is missing"
                            : " is larger than the " + (maxBytes >> 20) + " MiB that are supported"));
        }
        return new PlainText(file);
    }

    /** Where a format has no place for samples, they are the tests that are named so, or else the first public one. */
    public static List<TestCase> samplesAmong(List<TestCase> tests) {
        List<TestCase> open = tests.stream().filter(test -> !test.secret()).toList();
        List<TestCase> named =
                open.stream().filter(test -> SAMPLE.matcher(test.name()).find()).toList();
        return named.isEmpty() ? open.stream().limit(1).toList() : named;
    }

    /** Returns the first test that has this input, but for stray blanks. */
    public static Optional<TestCase> withInput(List<TestCase> tests, byte[] input) {
        byte[] plain = PlainText.ended(PlainText.of(input));
        return withExactly(tests, plain).or(() -> withExactly(tests, PlainText.trimmed(plain)));
    }

    private static Optional<TestCase> withExactly(List<TestCase> tests, byte[] input) {
        // A file may lack its last line break, and one that was saved on Windows is at most four times as long as its
        // text.
        return tests.stream()
                .filter(test -> test.inputData().size() >= input.length - 1
                        && test.inputData().size() <= 4L * input.length + 4)
                .filter(test -> Arrays.equals(test.inputData().bytes(), input))
                .findFirst();
    }

    /**
     * Compares as for a built-in problem. It decides on bytes, since decoding would make all that is not UTF-8 alike, and
     * text only gets a better message.
     */
    public static Comparison compare(byte[] expected, byte[] output) {
        Comparison exact = compare(expected, output, ISO_8859_1);
        return exact instanceof Comparison.Mismatch && PlainText.isText(expected) && PlainText.isText(output)
                ? compare(expected, output, UTF_8)
                : exact;
    }

    private static Comparison compare(byte[] expected, byte[] output, Charset charset) {
        return Outputs.compare(
                new String(expected, charset), new String(output, charset), difference -> Optional.empty());
    }
}
