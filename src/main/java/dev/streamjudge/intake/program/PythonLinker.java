package dev.streamjudge.intake.program;

import dev.streamjudge.intake.files.PathNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Follows Python's imports. A solution may be named like a module of the library, such as {@code heapq.py}, so a file
 * counts only if it defines something that its importer takes from it.
 */
record PythonLinker(SourceTexts sources) implements Linker {
    private static final String PACKAGE_FILE = "__init__.py";
    private static final Pattern IMPORT = Pattern.compile(
            "(?m)(?:^|[:;])\\h*+(?:from\\h+([.\\w]+)\\h*)?\\bimport\\b\\h*(\\([^()]*\\)|[^;\\n]*)",
            Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern DEFINED = Pattern.compile(
            "(?m)^(?:(?:async +)?def +|class +|(?=[\\w, ]+(?::[^=\\n]+)?=))([\\w, ]+)",
            Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern WORD = Pattern.compile("(\\w+)", Pattern.UNICODE_CHARACTER_CLASS);

    @Override
    public boolean isEntry(String path) {
        return !PathNames.fileName(path).equals(PACKAGE_FILE)
                || sources.code(path).contains("print")
                || sources.readsInput(path);
    }

    @Override
    public boolean isWhole(String path) {
        return sources.text(path).contains("__main__") && sources.readsInput(path);
    }

    @Override
    public Collection<String> usedBy(String path, List<String> program) {
        List<String> used = new ArrayList<>();
        String root = PathNames.folder(program.get(0));
        for (MatchResult line : IMPORT.matcher(sources.code(path).replace("\\\n", " "))
                .results()
                .toList()) {
            String from = line.group(1);
            String module = from == null ? "" : moduleOf(from, path, root);
            Set<String> taken = new HashSet<>();
            for (String item : line.group(2).replaceAll("[()]", "").split(",", -1)) {
                String[] words = item.strip().split("\\s+as\\s+", -1);
                taken.add(words[0]);
                String place = (from == null ? root : module.isEmpty() || module.endsWith("/") ? module : module + "/")
                        + words[0].replace('.', '/');
                fileOf(place)
                        .filter(file -> isUsed(file, attributesOf(words[words.length - 1], path), path))
                        .ifPresent(used::add);
            }
            if (from != null) {
                Set<String> names = taken.contains("*") ? SourceTexts.found(WORD, sources.code(path)) : taken;
                fileOf(module).filter(file -> isUsed(file, names, path)).ifPresent(used::add);
            }
        }
        return used;
    }

    /** Each package on the way to a module is imported with it, and an empty one at the top belongs to the program too. */
    @Override
    public Collection<String> completing(List<String> program) {
        String root = PathNames.folder(program.get(0));
        return program.stream()
                .flatMap(path -> Stream.iterate(
                        PathNames.folder(path),
                        folder -> folder.length() > root.length(),
                        folder -> SourceTexts.resolve(folder, "../")))
                .map(folder -> folder + PACKAGE_FILE)
                .filter(sources::exists)
                .collect(Collectors.toCollection(() -> new ArrayList<>(Stream.of(root + PACKAGE_FILE)
                        .filter(file -> sources.exists(file) && !isEntry(file))
                        .toList())));
    }

    private static String moduleOf(String name, String importer, String root) {
        String dotted = name.replaceFirst("^\\.+", "");
        int dots = name.length() - dotted.length();
        return (dots == 0 ? root : SourceTexts.resolve(PathNames.folder(importer), "../".repeat(dots - 1)))
                + dotted.replace('.', '/');
    }

    private Optional<String> fileOf(String module) {
        return Stream.of(SourceTexts.resolve(module + "/", PACKAGE_FILE), module + ".py")
                .filter(sources::exists)
                .findFirst();
    }

    private Set<String> attributesOf(String name, String path) {
        return SourceTexts.found(
                Pattern.compile("(?<![\\w.])" + Pattern.quote(name) + "\\.(\\w+)", Pattern.UNICODE_CHARACTER_CLASS),
                sources.code(path));
    }

    /** A module of which nothing is taken is imported for what it does, if the importer does nothing itself. */
    private boolean isUsed(String module, Set<String> taken, String importer) {
        if (module.equals(importer)) {
            return false;
        } else if (taken.isEmpty() || module.endsWith(PACKAGE_FILE)) {
            return !taken.isEmpty() || !sources.readsInput(importer);
        }
        return SourceTexts.found(DEFINED, sources.code(module)).stream()
                .flatMap(names -> Stream.of(names.split("[, ]+")))
                .anyMatch(taken::contains);
    }
}
