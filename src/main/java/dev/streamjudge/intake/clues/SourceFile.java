package dev.streamjudge.intake.clues;

import dev.streamjudge.event.Details;
import dev.streamjudge.intake.files.FileContent;
import org.jspecify.annotations.Nullable;

/**
 * A program and what is known of it before it is read.
 *
 * @param name its file's name, whose ending tells the language
 */
public record SourceFile(
        String id,
        String name,
        FileContent content,
        PathClues clues,
        @Nullable HubReadme readme,
        Details details) {}
