package dev.streamjudge.intake.program;

import dev.streamjudge.intake.files.FileContent;
import dev.streamjudge.intake.files.FileKind;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.files.ReadContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The sources around files that the user has named one by one, by their absolute paths. Links are not followed. */
public final class DiskIndex implements SourceIndex {
    private final ReadContext context;
    private final Map<String, Map<String, FileContent>> byFolder = new HashMap<>();

    public DiskIndex(ReadContext context) {
        this.context = context;
    }

    /** Adds a file that was named, which may be a link, and returns its path in this index. */
    public String add(Path realFolder, Path file) {
        String path = realFolder.resolve(String.valueOf(file.getFileName())).toString();
        in(PathNames.folder(path)).put(path, () -> Files.newInputStream(file));
        return path;
    }

    @Override
    public Map<String, FileContent> in(String folder) {
        return byFolder.computeIfAbsent(folder, this::list);
    }

    private Map<String, FileContent> list(String folder) {
        Map<String, FileContent> sources = new HashMap<>();
        Path place = Path.of(folder);
        try (Stream<Path> files = Files.list(place)) {
            if (place.toRealPath().equals(place)) {
                files.filter(file -> context.kindOf(file.toString()) == FileKind.SOURCE
                                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                        .forEach(file -> sources.put(file.toString(), () -> Files.newInputStream(file)));
            }
        } catch (IOException e) {
            // Most folders that an import could name do not exist.
        }
        return sources;
    }
}
