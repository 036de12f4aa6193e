package dev.streamjudge.language;

import dev.streamjudge.sandbox.Host;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds where tools are installed. */
public final class Installs {
    private Installs() {}

    /** Returns a tool from the {@code PATH}: the first binary, or else a script such as a version manager's shim. */
    public static Optional<Path> find(String... names) {
        return Stream.of(names)
                .flatMap(Host::findAll)
                .filter(tool -> !Host.realPath(tool).endsWith("ccache"))
                .min(Comparator.comparing(Installs::isScript));
    }

    /** Returns a tool and these folders beside its {@code bin}, but not their parent, which may be a home folder. */
    public static List<Path> beside(Path tool, String... folders) {
        return Stream.concat(
                        Stream.of(tool),
                        Stream.of(folders)
                                .map(folder ->
                                        tool.resolveSibling("../" + folder).normalize()))
                .toList();
    }

    public static String lastLine(String text) {
        return text.substring(text.lastIndexOf('\n') + 1);
    }

    private static boolean isScript(Path tool) {
        try (InputStream in = Files.newInputStream(tool)) {
            return in.read() == '#';
        } catch (IOException e) {
            return true;
        }
    }
}
