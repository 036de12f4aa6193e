package dev.streamjudge.problem;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tests that were made from a problem's validator.
 *
 * @param notes say why there are none, or why some were left out on this host
 * @param reach a line for each bound, on how near the problem's tests come to it
 * @param shortSizes the sizes that no test comes near, or null if the validator could not tell
 * @param unfinished whether the time ran out while they were being made, so that there are none this time
 */
public record DerivedTests(
        List<TestCase> tests,
        List<String> notes,
        List<String> reach,
        @Nullable List<String> shortSizes,
        boolean unfinished) {
    public static final DerivedTests UNFINISHED =
            new DerivedTests(List.of(), List.of("making them takes too long"), List.of(), null, true);

    /** The name of each begins so. */
    public static final String PREFIX = "derived/";

    public static boolean isDerived(TestCase test) {
        return test.name().startsWith(PREFIX);
    }
}
