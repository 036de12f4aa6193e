package dev.streamjudge.language;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The languages, by their names and by the endings of their files. */
public final class Languages {
    private static final Languages BUILT_IN = new Languages(List.of(
            Gcc.C,
            Gcc.CPP,
            Java.LANGUAGE,
            Kotlin.LANGUAGE,
            Node.LANGUAGE,
            Rust.LANGUAGE,
            Go.LANGUAGE,
            Python.EITHER,
            Python.CPYTHON,
            Python.PYPY));

    private final List<Language> all;

    private Languages(List<Language> all) {
        this.all = all;
    }

    public static Languages builtIn() {
        return BUILT_IN;
    }

    public List<Language> all() {
        return all;
    }

    /** Finds a language by its id or a usual spelling, such as {@code C++17 (Clang)} or {@code Python 3}. */
    public Optional<Language> find(String spelling) {
        String plain = spelling.toLowerCase(Locale.ROOT).replaceAll("\\([^()]*\\)|[\\s\\h_-]", "");
        return all.stream()
                .filter(language -> language.id().equals(plain) || plain.matches(language.spellings()))
                .findFirst();
    }

    /** Returns the id of the language that a file's ending stands for. */
    public Optional<String> idOfFileName(String name) {
        int dot = name.lastIndexOf('.');
        String ending = dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
        for (Language language : all) {
            if (language.endings().contains(ending)) {
                return Optional.of(language.id());
            }
        }
        return Optional.empty();
    }
}
