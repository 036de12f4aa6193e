package dev.streamjudge.problem;

import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.BoxPair;
import dev.streamjudge.sandbox.Measurement;
import java.nio.file.Path;
import java.util.List;

/** The program of an interactive problem that talks to a submission. It runs in a box of its own. */
public interface Interactor {
    /** Returns what its box must see of a toolchain. */
    List<Path> paths();

    Installed installIn(Box box);

    /** An interactor that is ready to run. */
    interface Installed {
        /** Gives it a test's data, and returns how to start it. */
        BoxPair.Launch launchFor(TestCase test);

        /**
         * Reads its decision from how it ended.
         *
         * @throws BrokenProblemException if it did not come to one
         */
        Comparison decision(TestCase test, Measurement run);
    }
}
