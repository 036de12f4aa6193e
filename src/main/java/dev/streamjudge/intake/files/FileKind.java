package dev.streamjudge.intake.files;

import dev.streamjudge.language.Languages;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a file is, going by its name. */
public enum FileKind {
    /** A program, whether or not we grade its language. */
    SOURCE,
    TABLE,
    README,
    ZIP,
    OTHER;

    private static final Set<String> UNGRADED_ENDINGS = Set.of("""
            ada adb aheui algol asm awk b bas bc bf cbl clj cob coffee cs d dart erl ex exs f f90 f95 fs golf groovy \
            gs h hh hpp hxx hs ipynb jl lisp lol lua m ml mm nim pas php pl r rb rkt scala scm sed sh sql sv swift tcl ts \
            umm v vb ws zig""".split(" "));
    /** A Python environment has this file, whatever its folder is called. */
    static final String VENV_MARK = "pyvenv.cfg";

    private static final Set<String> TABLE_ENDINGS = Set.of("jsonl", "ndjson", "json", "csv", "tsv", "xlsx");

    /** {@code bin} is not among them: Cargo keeps programs in {@code src/bin}. */
    private static final Set<String> TOOL_FOLDERS = Set.of(
            "__MACOSX",
            "__pycache__",
            "build",
            "CMakeFiles",
            "dist",
            "node_modules",
            "obj",
            "out",
            "site-packages",
            "target",
            "venv");

    static FileKind of(String path, Languages languages) {
        String name = PathNames.fileName(path);
        String ending = PathNames.ending(name);
        // Tables first, so that reading one does not load the languages.
        if (TABLE_ENDINGS.contains(ending)) {
            return TABLE;
        } else if (languages.idOfFileName(name).isPresent()
                || UNGRADED_ENDINGS.contains(ending)
                || isTextAnswer(path)) {
            return SOURCE;
        } else if (name.equalsIgnoreCase("README.md")) {
            return README;
        }
        return ending.equals("zip") ? ZIP : OTHER;
    }

    /** Returns the outermost hidden file or tool's folder on a path, if there is one. */
    static Optional<String> clutterIn(String path) {
        StringBuilder start = new StringBuilder();
        for (String name : PathNames.folder(path).split("/", -1)) {
            if (isToolFolder(name)) {
                return Optional.of(start + name + "/");
            }
            start.append(name).append('/');
        }
        return Optional.of(path).filter(file -> PathNames.fileName(file).startsWith("."));
    }

    public static boolean isToolFolder(String name) {
        boolean hidden = name.startsWith(".") && !name.equals("..");
        return hidden || TOOL_FOLDERS.contains(name) || name.startsWith("cmake-build-");
    }

    /** BaekjoonHub saves a solution in BOJ's language Text as TITLE.txt, beside samples with the same ending. */
    private static boolean isTextAnswer(String path) {
        if (!PathNames.ending(path).equals("txt")) {
            return false;
        }
        List<String> folders = PathNames.folders(path);
        return !folders.isEmpty() && NumberedTitle.isTitleOf(PathNames.stem(path), folders.get(folders.size() - 1));
    }
}
