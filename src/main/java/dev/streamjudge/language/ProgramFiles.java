package dev.streamjudge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A program to compile.
 *
 * @param files its sources, headers and modules, by their paths from its folder
 * @param sources those that are given to the compiler; the first is the entry. Only a toolchain that {@link
 *     Toolchain#linksSeveralSources} takes more than one
 * @param sharedHeader a header that the program includes from outside its folder; only C++ has a use for it
 */
public record ProgramFiles(Map<String, byte[]> files, List<String> sources, Optional<SharedHeader> sharedHeader) {
    private static final String UNNAMED = "";

    /**
     * A header that many programs include, and that is therefore compiled once.
     *
     * @param flags for compiling the header and each program that includes it
     */
    public record SharedHeader(String name, String text, List<String> flags) {}

    /** Makes a program of one source that came without a file name. */
    public static ProgramFiles of(String source) {
        return new ProgramFiles(Map.of(UNNAMED, source.getBytes(UTF_8)), List.of(UNNAMED), Optional.empty());
    }

    public String entryText() {
        return new String(Objects.requireNonNull(files.get(sources.get(0))), UTF_8);
    }

    /** Returns the files, with a copy of the entry under the name that a toolchain expects. */
    public Map<String, byte[]> withEntryAs(String name) {
        Map<String, byte[]> all = namedFiles();
        all.put(name, Objects.requireNonNull(files.get(sources.get(0))));
        return all;
    }

    /** Returns the files, without an entry that came with no name. */
    public Map<String, byte[]> namedFiles() {
        Map<String, byte[]> named = new HashMap<>(files);
        named.remove(UNNAMED);
        return named;
    }
}
