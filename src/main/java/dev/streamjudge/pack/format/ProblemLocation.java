package dev.streamjudge.pack.format;

import dev.streamjudge.problem.Fingerprint;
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
        @Nullable Path rival) {
    public ProblemLocation(String id, ProblemFormat format, Path path, Path top) {
        this(id, format, path, top, null);
    }

    /** The limits are stated in the files, so the snapshot's hash covers them. */
    public Fingerprint fingerprint(String filesHash) {
        return new Fingerprint(id, filesHash, "");
    }
}
