package dev.streamjudge.intake.files;

import dev.streamjudge.language.Languages;

/** What the readers of one command's paths share. */
public record ReadContext(Languages languages, InputDecoder decoder, OpenFiles openFiles) {
    public FileKind kindOf(String path) {
        return FileKind.of(path, languages);
    }

    /** As {@link #kindOf}, but hidden files and the output of tools are {@link FileKind#OTHER}. */
    public FileKind kindInTree(String path) {
        boolean passedOver = PathNames.fileName(path).startsWith(".")
                || PathNames.folders(path).stream().anyMatch(FileKind::isToolFolder);
        return passedOver ? FileKind.OTHER : kindOf(path);
    }
}
