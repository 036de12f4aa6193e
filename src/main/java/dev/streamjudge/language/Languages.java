package dev.streamjudge.language;

import dev.streamjudge.io.Digests;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The languages, by their names and by the endings of their files. */
public final class Languages {
    private static final Languages BUILT_IN = new Languages(() -> BuiltInHolder.LOADED);
    private static final Pattern ONLY_IN_CPP = Pattern.compile(
            "#\\h*include\\h*<(\\w+|bits/.*)>|\\bnamespace\\s|\\bstd::|\\btemplate\\s*<|\\bclass\\s+\\w+\\s*[{:]");
    private static final Pattern NOT_PART_OF_A_NAME = Pattern.compile("\\([^()]*\\)|[\\s\\h_-]");

    /** Every entry, and those that are known on this machine. */
    private record Loaded(List<Language> entries, List<Language> known, String fingerprint) {
        static Loaded of(List<Language> entries) {
            List<Language> known = entries.stream().filter(Loaded::isKnown).toList();
            return new Loaded(
                    entries,
                    known,
                    Digests.hex(known.stream().map(Language::fingerprint).toList()));
        }

        private static boolean isKnown(Language language) {
            return !language.optional()
                    || language.finder().tools().stream()
                            .allMatch(tool -> Installs.find(tool).isPresent());
        }
    }

    /** Loaded on first use, so that a run which grades only answers never waits for a YAML parser. */
    private static final class BuiltInHolder {
        static final Loaded LOADED = Loaded.of(LanguageFile.languages(List.of()));
    }

    private final Supplier<Loaded> loaded;

    private Languages(Supplier<Loaded> loaded) {
        this.loaded = loaded;
    }

    public static Languages builtIn() {
        return BUILT_IN;
    }

    /**
     * Returns the built-in languages with those that a file adds or changes.
     *
     * @throws IOException if the file cannot be read or has a bad entry, with a message that names file and line
     */
    public static Languages including(Path file) throws IOException {
        try {
            Loaded loaded = Loaded.of(LanguageFile.languages(LanguageFile.read(file)));
            return new Languages(() -> loaded);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Returns the known languages. An optional one is known only where its tools are installed. */
    public List<Language> all() {
        return loaded.get().known();
    }

    /** Like {@link #all}, with the optional languages that are not installed. */
    public List<Language> entries() {
        return loaded.get().entries();
    }

    /** Finds a language by its id or a usual spelling, such as {@code C++17 (Clang)} or {@code Python 3}. */
    public Optional<Language> find(String spelling) {
        return first(language -> language.id().equals(spelling)).or(() -> findLoosely(plain(spelling)));
    }

    /** A name that is written out wins over a pattern, so that an added {@code cpp20} is not taken for {@code cpp}. */
    private Optional<Language> findLoosely(String name) {
        return first(language -> plain(language.id()).equals(name))
                .or(() -> first(language -> Stream.concat(language.names().stream(), Stream.of(language.title()))
                        .anyMatch(other -> plain(other).equals(name))))
                .or(() -> first(language -> language.namePattern() != null
                        && language.namePattern().matcher(name).matches()));
    }

    /** Returns the id of the language that a file's ending stands for. */
    public Optional<String> idOfFileName(String name) {
        String ending = endingOf(name);
        return first(language -> language.endings().contains(ending)).map(Language::id);
    }

    /** Like {@link #idOfFileName}, but also tells C from C++ in a {@code .C} file, which is C++ on Unix and C on Windows. */
    public Optional<String> idOfFile(String name, String text) {
        return name.endsWith(".C") && ONLY_IN_CPP.matcher(text).find() ? Optional.of("cpp") : idOfFileName(name);
    }

    /** Changes with any known language's entry, and when an optional one is installed. Caches have it in their keys. */
    public String fingerprint() {
        return loaded.get().fingerprint();
    }

    static String endingOf(String fileName) {
        int dot = fileName.lastIndexOf('.');
        return dot < 0 ? "" : fileName.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    private Optional<Language> first(Predicate<Language> wanted) {
        return all().stream().filter(wanted).findFirst();
    }

    private static String plain(String spelling) {
        return NOT_PART_OF_A_NAME.matcher(spelling.toLowerCase(Locale.ROOT)).replaceAll("");
    }
}
