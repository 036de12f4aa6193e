package dev.streamjudge.derive.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.derive.plan.Place;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The report of one run of a validator, as {@code session.hpp} writes it.
 *
 * @param steps the work that it did
 * @param placesAndChecks how many different ones it came to
 * @param passed how many reads and checks it got through
 * @param text the input that was drawn, or the list of what was read
 */
public record ValidatorRun(
        Finish result, long steps, int placesAndChecks, long passed, List<Bounds> bounds, byte[] text) {
    static final ValidatorRun CRASHED = new ValidatorRun(Finish.INVALID, 0, 0, 0, List.of(), new byte[0]);

    /** What the validator came to. */
    public enum Finish {
        VALID,
        INVALID,
        /** It needed more bytes or steps than it was given. */
        TOO_LARGE
    }

    static ValidatorRun parse(byte[] report) {
        int end = 0;
        while (end + 1 < report.length && (report[end] != '\n' || report[end + 1] != '\n')) {
            end++;
        }
        List<String> lines = new String(report, 0, end, UTF_8).lines().toList();
        if (lines.isEmpty() || !lines.get(0).matches("(VALID|INVALID|TOO_LARGE)( \\d+){3}")) {
            return CRASHED;
        }
        String[] head = lines.get(0).split(" ", -1);
        return new ValidatorRun(
                Finish.valueOf(head[0]),
                Long.parseLong(head[1]),
                Integer.parseInt(head[2]),
                Long.parseLong(head[3]),
                lines.stream().skip(1).map(Bounds::parse).toList(),
                Arrays.copyOfRange(report, end + 2, report.length));
    }

    public boolean isValid() {
        return result == Finish.VALID;
    }

    public boolean gotFurtherThan(ValidatorRun other) {
        return isValid()
                || (result == Finish.INVALID
                        && (placesAndChecks != other.placesAndChecks
                                ? placesAndChecks > other.placesAndChecks
                                : passed > other.passed));
    }

    public Optional<Bounds> at(Place place) {
        return bounds.stream().filter(each -> each.place().equals(place)).findFirst();
    }
}
