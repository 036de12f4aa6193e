package dev.streamjudge.intake.program;

import dev.streamjudge.intake.files.FileContent;
import dev.streamjudge.intake.files.PathNames;
import java.util.Map;
import java.util.Optional;

/** The source files among which a program's parts are looked for. A folder's path is empty or ends with a slash. */
public interface SourceIndex {
    /** Returns the sources directly in a folder, by their paths. */
    Map<String, FileContent> in(String folder);

    default Optional<FileContent> at(String path) {
        return Optional.ofNullable(in(PathNames.folder(path)).get(path));
    }
}
