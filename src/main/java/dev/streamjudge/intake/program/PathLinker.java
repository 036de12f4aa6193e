package dev.streamjudge.intake.program;

import dev.streamjudge.intake.files.PathNames;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * For the languages in which a file names another by its path.
 *
 * @param entry what an entry has
 * @param use its first group is the path, or several with commas between them
 * @param suffixes of which one completes the path
 */
record PathLinker(SourceTexts sources, Pattern entry, Pattern use, List<String> suffixes) implements Linker {
    private static final Pattern ANYTHING = Pattern.compile("");
    private static final Pattern RUNS_ONLY_AS_ENTRY = Pattern.compile("require\\.main|__FILE__|\\bfn\\s+main\\b");

    static PathLinker javascript(SourceTexts sources) {
        return new PathLinker(
                sources,
                ANYTHING,
                Pattern.compile("\\b(?:require\\s*\\(|from|import\\s*\\(?)\\s*[\"'](\\.\\.?/[^\"'\\n]+)[\"']"),
                List.of("", ".js", "/index.js"));
    }

    static PathLinker ruby(SourceTexts sources) {
        return new PathLinker(
                sources,
                ANYTHING,
                Pattern.compile("\\brequire_relative[\\s(]*[\"']([^\"'\\n]+)[\"']"),
                List.of("", ".rb"));
    }

    static PathLinker rust(SourceTexts sources) {
        return new PathLinker(
                sources,
                Pattern.compile("\\bfn\\s+main\\b"),
                Pattern.compile("\\bmod\\s+(\\w+)\\s*;"),
                List.of(".rs", "/mod.rs"));
    }

    static PathLinker pascal(SourceTexts sources) {
        return new PathLinker(
                sources,
                Pattern.compile("(?is)\\A(?!.*^\\h*unit\\s)", Pattern.MULTILINE),
                Pattern.compile("(?i)\\buses\\s+([\\w\\s,]+);"),
                List.of(".pas"));
    }

    @Override
    public boolean isEntry(String path) {
        return entry.matcher(sources.code(path)).find();
    }

    @Override
    public boolean isWhole(String path) {
        return RUNS_ONLY_AS_ENTRY.matcher(sources.code(path)).find() && sources.readsInput(path);
    }

    @Override
    public Collection<String> usedBy(String path, List<String> program) {
        // A Rust module's own modules are in a folder of its name.
        boolean nested = path.endsWith(".rs")
                && !path.equals(program.get(0))
                && !PathNames.stem(path).equals("mod");
        String folder = PathNames.folder(path) + (nested ? PathNames.stem(path) + "/" : "");
        return SourceTexts.found(use, sources.text(path)).stream()
                .flatMap(names -> Stream.of(names.split(",")))
                .flatMap(name -> suffixes.stream()
                        .map(suffix -> SourceTexts.resolve(folder, name.strip() + suffix))
                        .filter(sources::exists)
                        .limit(1))
                .filter(used -> used.startsWith(PathNames.folder(program.get(0))))
                .toList();
    }
}
