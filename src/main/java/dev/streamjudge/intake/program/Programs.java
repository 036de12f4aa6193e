package dev.streamjudge.intake.program;

import dev.streamjudge.event.EventLimits;
import dev.streamjudge.intake.files.FileContent;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.language.Languages;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Some source files, sorted into the entries of programs, their parts, and what is neither. */
public final class Programs {
    private static final Pattern TEST_NAME =
            Pattern.compile("(?i:test_.*|.*_test|conftest|.*\\.(test|spec))|.*[a-z]Tests?");
    private static final Pattern TEST_FOLDER = Pattern.compile("(?i)(.*/)?(tests?|spec)/");
    private static final Pattern TEST_FRAMEWORK =
            Pattern.compile("\\b(pytest|unittest|junit|gtest|subprocess|def test_|describe\\s*\\(|testing\\.T)");

    /** What a file is. */
    public enum Use {
        /** It is graded, with the {@link #filesOf files} that it uses. */
        ENTRY,
        /** It shares the row of a program that uses it. */
        PART,
        /** It cannot be run, and lies beside a program of several files that does not use it. */
        UNUSED,
        /** It tests other code. */
        TEST_CODE
    }

    private final SourceIndex index;
    private final Languages languages;
    private final SourceTexts sources;
    private final Map<String, Optional<Linker>> linkers = new HashMap<>();
    private final Map<String, List<String>> programsByEntry = new HashMap<>();
    private final Map<String, Use> uses = new HashMap<>();

    /** @param paths the files that would each be a submission by themselves */
    public Programs(Collection<String> paths, SourceIndex index, ReadContext context) {
        this.index = index;
        this.languages = context.languages();
        this.sources = new SourceTexts(index, context.decoder().silent());
        List<String> libraries = new ArrayList<>();
        for (String path : paths) {
            Linker linker = linkerOf(path).orElse(null);
            if (linker != null && isTestCode(path)) {
                uses.put(path, Use.TEST_CODE);
            } else if (linker != null && linker.isEntry(path)) {
                List<String> program = link(path, linker);
                if (program.size() > 1) {
                    programsByEntry.put(path, program);
                }
            } else if (linker != null) {
                libraries.add(path);
            }
        }
        settleParts();
        Set<String> projects =
                programsByEntry.keySet().stream().map(PathNames::folder).collect(Collectors.toSet());
        libraries.stream()
                .filter(path -> projects.contains(PathNames.folder(path)) || path.endsWith("__init__.py"))
                .forEach(path -> uses.putIfAbsent(path, Use.UNUSED));
    }

    public Use useOf(String path) {
        return uses.getOrDefault(path, Use.ENTRY);
    }

    /** Returns the files that an entry uses, by their paths from its folder. One from above it is put into that folder. */
    public Map<String, FileContent> filesOf(String entry) {
        Map<String, FileContent> files = new TreeMap<>();
        String folder = PathNames.folder(entry);
        for (String path : programsByEntry.getOrDefault(entry, List.of(entry)).stream()
                .skip(1)
                .toList()) {
            String shared = Stream.iterate(folder, above -> SourceTexts.resolve(above, "../"))
                    .filter(path::startsWith)
                    .findFirst()
                    .orElseThrow();
            files.putIfAbsent(path.substring(shared.length()), index.at(path).orElseThrow());
        }
        return files;
    }

    /** Larger programs claim their parts first. Of two files that import each other, the likelier entry is the entry. */
    private void settleParts() {
        List<String> entries = programsByEntry.keySet().stream()
                .sorted(Comparator.<String>comparingLong(
                                entry -> -programOf(entry).stream().distinct().count())
                        .thenComparing(entry -> !PathNames.stem(entry).matches("(?i)_*main_*"))
                        .thenComparing(entry -> !sources.readsInput(entry))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
        for (String entry : entries) {
            if (uses.putIfAbsent(entry, Use.ENTRY) == null) {
                Linker linker = linkerOf(entry).orElseThrow();
                programOf(entry).stream()
                        .filter(part -> !linker.isWhole(part))
                        .forEach(part -> uses.putIfAbsent(part, Use.PART));
            }
        }
    }

    private List<String> programOf(String entry) {
        return Objects.requireNonNull(programsByEntry.get(entry));
    }

    /** Returns the entry and then all that it needs. It stops just past the limit, for which the program is then refused. */
    private static List<String> link(String entry, Linker linker) {
        List<String> program = new ArrayList<>(List.of(entry));
        boolean entryIsImported = false;
        for (int next = 0; next < program.size() && program.size() <= EventLimits.FILES + 1; next++) {
            Collection<String> used = linker.usedBy(program.get(next), program);
            entryIsImported |= next > 0 && used.contains(entry);
            used.stream().distinct().filter(path -> !program.contains(path)).forEach(program::add);
            if (next == program.size() - 1) {
                linker.completing(program).stream()
                        .distinct()
                        .filter(path -> !program.contains(path))
                        .forEach(program::add);
            }
        }
        // The entry loses its name on the way to the judge, so a module that imports it needs a copy.
        if (entryIsImported && linker instanceof PythonLinker) {
            program.add(entry);
        }
        return program;
    }

    private boolean isTestCode(String path) {
        boolean named = TEST_NAME.matcher(PathNames.stem(path)).matches();
        boolean placed = TEST_FOLDER.matcher(PathNames.folder(path)).matches();
        return (named || placed)
                && (TEST_FRAMEWORK.matcher(sources.text(path)).find()
                        || (named
                                && !sources.readsInput(path)
                                && (placed || sources.code(path).contains("assert"))));
    }

    private Optional<Linker> linkerOf(String path) {
        return languages
                .idOfFileName(path)
                .flatMap(id -> linkers.computeIfAbsent(
                        id,
                        first -> Optional.ofNullable(
                                switch (id) {
                                    case "python" -> new PythonLinker(sources);
                                    case "c", "cpp" -> new IncludeLinker(sources);
                                    case "java", "kotlin", "csharp", "go" ->
                                        new NameLinker(sources, PathNames.ending(path));
                                    case "javascript" -> PathLinker.javascript(sources);
                                    case "ruby" -> PathLinker.ruby(sources);
                                    case "rust" -> PathLinker.rust(sources);
                                    case "pascal" -> PathLinker.pascal(sources);
                                    default -> null;
                                })));
    }
}
