package dev.streamjudge.intake.files;

import dev.streamjudge.language.Languages;
import java.time.ZoneId;
import java.time.ZoneOffset;

/**
 * What the readers of one command's paths share.
 *
 * @param zone of the dates that name none
 */
public record ReadContext(
        Languages languages,
        InputDecoder decoder,
        OpenFiles openFiles,
        Notices notices,
        IgnoredColumns ignored,
        ZoneId zone) {
    public ReadContext(Languages languages, InputDecoder decoder, OpenFiles openFiles) {
        this(languages, decoder, openFiles, new Notices(), new IgnoredColumns(line -> {}), ZoneOffset.UTC);
    }

    /** Returns one for a first look at a file, whose notices would come again when it is read. */
    public ReadContext forFirstLook() {
        return new ReadContext(languages, decoder.silent(), openFiles, new Notices(), ignored, zone);
    }

    public FileKind kindOf(String path) {
        return FileKind.of(path, languages);
    }

    /** As {@link #kindOf}, but hidden files and the output of tools are {@link FileKind#OTHER}. */
    public FileKind kindInTree(String path) {
        return FileKind.clutterIn(path).isPresent() ? FileKind.OTHER : kindOf(path);
    }
}
