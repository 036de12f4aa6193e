package dev.streamjudge.derive.reading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.streamjudge.derive.plan.Plan;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A validator whose input stream can draw each value, or list it.
 *
 * @param program runs it with this standard input, and returns its output, or nothing if it crashes
 */
public record ReversedValidator(UnaryOperator<byte[]> program) {
    /** The most that a derived input may hold. */
    public static final int MAX_BYTES = 24 << 20;

    /** A few seconds of work. */
    private static final long MAX_STEPS = 400_000_000;

    /** A listing takes some ten times its size on the heap. */
    private static final int MAX_LISTING_BYTES = 12 << 20;

    public ValidatorRun draw(Plan plan, int maxBytes) {
        return run("draw", maxBytes, plan.words(), new byte[0]);
    }

    /** Returns nothing for an input that fails a check, or is too large to list. Ranges are noted, and not enforced. */
    public Optional<Reading> read(byte[] input) {
        return Optional.of(run("read", MAX_LISTING_BYTES, List.of(), input))
                .filter(ValidatorRun::isValid)
                .map(Reading::new);
    }

    /** Returns what an input reaches at each place, or nothing if it is invalid. */
    public List<Bounds> measure(byte[] input) {
        ValidatorRun run = run("measure", 0, List.of(), input);
        return run.result() == ValidatorRun.Finish.INVALID ? List.of() : run.bounds();
    }

    private ValidatorRun run(String job, int maxBytes, List<Object> words, byte[] input) {
        StringBuilder text = new StringBuilder();
        Stream.concat(Stream.of(job, maxBytes, MAX_STEPS), words.stream())
                .map(String::valueOf)
                .forEach(word -> text.append(word.length()).append(':').append(word));
        byte[] request = Arrays.copyOf(text.toString().getBytes(ISO_8859_1), text.length() + input.length);
        System.arraycopy(input, 0, request, text.length(), input.length);
        return ValidatorRun.parse(program.apply(request));
    }
}
