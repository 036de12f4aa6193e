package dev.streamjudge.problem;

import dev.streamjudge.problem.version.Fingerprint;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A problem as it is listed and looked up, which runs nothing. One instance serves many threads; all work on it goes
 * through {@link #open}.
 */
public interface Problem {
    Description description();

    /** Returns the task as it is now, or {@link Statement#NONE} if the problem has none that can be read. */
    Statement statement();

    default String id() {
        return description().id();
    }

    default List<String> aliases() {
        return description().aliases();
    }

    /** Returns the names against which a misspelt one is compared. There may be thousands of problems, so it reads no file. */
    List<String> knownNames();

    /** Returns the limits as they are stated, so the time limit may still be {@link Limits#DERIVED}. */
    Limits limits();

    /** Says where the problem comes from, such as {@code built-in}. */
    String source();

    /** Returns the folder that it is read from, unless it is built in or zipped. */
    default Optional<Path> folder() {
        return Optional.empty();
    }

    /** Tells whether even checking an answer runs programs in the sandbox, and so is slow. */
    boolean needsSandbox();

    default Set<Trait> traits() {
        return Set.of();
    }

    /** Says why this cannot be judged, if that shows without running any of its programs. */
    default Optional<String> evidentFault() {
        return Optional.empty();
    }

    /** Returns the fingerprint of the problem as it is now, without making any test. */
    Fingerprint fingerprint();

    /** Brings its files to this host, if they are elsewhere. {@link #open} would do so too, but within its time. */
    default void fetch() {}

    /**
     * Begins work on the problem as it is now. That work, and any preparing that it needs, must end within a time.
     *
     * @throws BrokenProblemException if the problem has a fault or is not supported
     */
    PreparedProblem open(Duration allowed);
}
