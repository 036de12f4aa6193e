package dev.streamjudge.intake;

import dev.streamjudge.course.SiteMark;
import dev.streamjudge.event.Details;
import dev.streamjudge.intake.files.ListedFile;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A file of a tree, with whose it is.
 *
 * @param place its path without what a course site added, and with the ending of its language. Clues and the files of
 *     a program go by this
 * @param authorDepth which of the folders of {@code place} is the author's, or -1
 */
record PlacedFile(
        ListedFile listed,
        String place,
        int authorDepth,
        @Nullable String author,
        @Nullable SiteMark mark,
        @Nullable OffsetDateTime time) {
    PlacedFile at(String otherPlace) {
        return new PlacedFile(listed, otherPlace, authorDepth, author, mark, time);
    }

    Details details() {
        return new Details(author, time, listed.path(), mark == null ? null : mark.toMetadata(), null);
    }
}
