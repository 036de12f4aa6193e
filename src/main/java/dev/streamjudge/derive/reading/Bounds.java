package dev.streamjudge.derive.reading;

import dev.streamjudge.derive.plan.Place;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a validator allowed at one place, and what one or more inputs had there. For a word these are lengths.
 *
 * @param name the validator's own
 * @param lastRead how far the validator had come when it last read here
 */
public record Bounds(
        Place place, String name, Call call, long reads, long lastRead, long low, long high, long least, long most) {
    /** How much the validator's call says. */
    public enum Call {
        NUMBER,
        NUMBER_WITHOUT_RANGE,
        /** A pattern such as {@code [a-z]{1,9}}. */
        LETTERS,
        /** A pattern with several parts or choices. */
        COMPOUND,
        /** A pattern that takes nearly any character, or none at all. */
        ANY_TEXT
    }

    /** Reads a line of the report of {@code session.hpp}, which has a letter for each {@link Call}. */
    static Bounds parse(String line) {
        String[] fields = line.split(" ", 9);
        long[] numbers = Arrays.stream(fields, 2, 8).mapToLong(Long::parseLong).toArray();
        Call call = Call.values()["nusco".indexOf(fields[1])];
        return new Bounds(
                new Place(fields[0]),
                fields[8],
                call,
                numbers[0],
                numbers[1],
                numbers[2],
                numbers[3],
                numbers[4],
                numbers[5]);
    }

    /** Joins the bounds of many inputs, in the order in which their places first appear. */
    public static Map<Place, Bounds> joined(Stream<Bounds> all) {
        return all.collect(Collectors.toMap(Bounds::place, bounds -> bounds, Bounds::and, LinkedHashMap::new));
    }

    /** Tells whether the call itself has an upper bound. If not, a later check may still have one. */
    public boolean isStated() {
        return call != Call.NUMBER_WITHOUT_RANGE && !place.isEnd() && (place.isNumber() || high < Integer.MAX_VALUE);
    }

    private Bounds and(Bounds other) {
        return new Bounds(
                place,
                name,
                call,
                reads + other.reads,
                lastRead,
                Math.min(low, other.low),
                Math.max(high, other.high),
                Math.min(least, other.least),
                Math.max(most, other.most));
    }
}
