package dev.streamjudge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A program to compile.
 *
 * @param files its sources, headers and modules, by their paths from its folder
 * @param sources those that are given to the compiler; the first is the entry
 * @param sharedHeader a header that the program includes from outside its folder; only C++ has a use for it
 * @param dialect the name under which its language was given, such as {@code C++14}, or empty
 */
public record ProgramFiles(
        Map<String, byte[]> files, List<String> sources, Optional<SharedHeader> sharedHeader, String dialect) {
    private static final String UNNAMED = "";

    /**
     * A header that many programs include, and that is therefore compiled once.
     *
     * @param flags for compiling the header and each program that includes it
     */
    public record SharedHeader(String name, String text, List<String> flags) {}

    /** Makes a program of one source that came without a file name. */
    public static ProgramFiles of(String source) {
        return new ProgramFiles(Map.of(UNNAMED, source.getBytes(UTF_8)), List.of(UNNAMED), Optional.empty(), "");
    }

    /** Makes a program of an entry without a file name, and of the files that came with it. */
    public static ProgramFiles submitted(String source, Map<String, String> more, Language language, String dialect) {
        Map<String, byte[]> files = new TreeMap<>();
        List<String> sources = new ArrayList<>(List.of(UNNAMED));
        files.put(UNNAMED, withoutMark(source));
        more.forEach((path, text) -> {
            files.put(path, withoutMark(text));
            if (language.compilesEverySource() && isSourceOf(language, path)) {
                sources.add(path);
            }
        });
        return new ProgramFiles(files, sources, Optional.empty(), dialect);
    }

    private static boolean isSourceOf(Language language, String path) {
        String ending = Languages.endingOf(path);
        return language.endings().contains(ending) || (language.id().equals("cpp") && ending.equals("c"));
    }

    private static byte[] withoutMark(String text) {
        return text.replaceFirst("^\uFEFF", "").getBytes(UTF_8);
    }

    /** Returns the sources but the entry. */
    public List<String> otherSources() {
        return sources.subList(1, sources.size());
    }

    /** Returns the name for the entry that a toolchain expects, or one like it if another file has that. */
    public String freeName(String usual) {
        boolean taken = files.keySet().stream()
                .anyMatch(path -> !path.equals(sources.get(0)) && (path + "/").startsWith(usual + "/"));
        return taken ? freeName(usual.replaceFirst("(\\.\\w+)?$", "_$0")) : usual;
    }

    public String entryText() {
        return new String(Objects.requireNonNull(files.get(sources.get(0))), UTF_8);
    }

    /** Returns the files, with a copy of the entry under the name that a toolchain expects. */
    public Map<String, byte[]> withEntryAs(String name) {
        Map<String, byte[]> all = namedFiles();
        all.keySet().removeIf(path -> path.startsWith(name + "/"));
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
