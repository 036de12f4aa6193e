package dev.streamjudge.problem;

import java.util.Optional;

/** An endless supply of tests, for a hunt on one program. */
public interface InputSource {
    /** Returns nothing if this try has made no test, as when the validator refuses it. */
    Optional<TestCase> next();

    /** Hears what the last test cost the program, as a share of its limits. */
    default void hearCost(double cost) {}

    /** Tells whether it seeks costly inputs, which take far longer to try than others. */
    default boolean seeksCost() {
        return false;
    }
}
