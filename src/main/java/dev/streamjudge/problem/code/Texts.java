package dev.streamjudge.problem.code;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Writes inputs and outputs in the strict layout. */
public final class Texts {
    private Texts() {}

    /** Returns each item on a line of its own. */
    public static String lines(List<?> items) {
        StringBuilder text = new StringBuilder();
        items.forEach(item -> text.append(item).append('\n'));
        return text.toString();
    }

    /** Returns the numbers on one line. */
    public static String line(int... numbers) {
        return Arrays.stream(numbers).mapToObj(Integer::toString).collect(Collectors.joining(" ", "", "\n"));
    }
}
