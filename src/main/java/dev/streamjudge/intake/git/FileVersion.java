package dev.streamjudge.intake.git;

import dev.streamjudge.event.Details;
import java.time.OffsetDateTime;
import org.eclipse.jgit.lib.ObjectId;
import org.jspecify.annotations.Nullable;

/**
 * A source file as one commit left it.
 *
 * @param path from the top of the repository
 * @param laterPath where the same text was moved last, or the path itself
 * @param readme the README that the commit wrote beside it
 * @param recorded what the commit's subject says of it
 */
record FileVersion(
        String path,
        String laterPath,
        ObjectId blob,
        ObjectId commit,
        String author,
        OffsetDateTime time,
        @Nullable ObjectId readme,
        Details.@Nullable Recorded recorded) {

    FileVersion movedTo(String newPath) {
        return new FileVersion(path, newPath, blob, commit, author, time, readme, recorded);
    }
}
