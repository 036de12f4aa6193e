package dev.streamjudge.pack.format;

import dev.streamjudge.problem.DefaultLimits;
import dev.streamjudge.problem.version.Fingerprint;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a problem was found.
 *
 * @param top the highest folder in which files that problems share are looked for
 * @param rival another problem that has the same id and as good a claim to it
 */
public record ProblemLocation(
        String id,
        ProblemFormat format,
        Path path,
        Path top,
        @Nullable Path rival,
        DefaultLimits defaults) {
    public ProblemLocation(String id, ProblemFormat format, Path path, Path top) {
        this(id, format, path, top, null, DefaultLimits.NONE);
    }

    public ProblemLocation withRival(Path other) {
        return new ProblemLocation(id, format, path, top, other, defaults);
    }

    public ProblemLocation with(DefaultLimits given) {
        return new ProblemLocation(id, format, path, top, rival, given);
    }

    /** The snapshot's hash covers the limits that the files state. */
    public Fingerprint fingerprint(String filesHash, Heading heading) {
        return new Fingerprint(id, filesHash, heading.adjustments());
    }
}
