package dev.streamjudge.intake.clues;

import dev.streamjudge.event.Details;
import dev.streamjudge.intake.files.FileContent;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A program and what is known of it before it is read.
 *
 * @param name its file's name, whose ending tells the language
 * @param files those that it uses, by their paths from its folder
 * @param assumedProblem the problem that it is for, whatever its clues say
 */
public record SourceFile(
        String id,
        String name,
        FileContent content,
        PathClues clues,
        @Nullable HubReadme readme,
        Details details,
        Map<String, FileContent> files,
        @Nullable String assumedProblem) {
    public SourceFile(
            String id, String name, FileContent content, PathClues clues, @Nullable HubReadme readme, Details details) {
        this(id, name, content, clues, readme, details, Map.of(), null);
    }

    public SourceFile using(Map<String, FileContent> others) {
        return new SourceFile(id, name, content, clues, readme, details, others, assumedProblem);
    }
}
