package dev.streamjudge.intake.program;

import dev.streamjudge.intake.files.PathNames;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** For C and C++: follows includes, and adds the sources that define what the program has only declared. */
final class IncludeLinker implements Linker {
    private static final Pattern MAIN = Pattern.compile("\\b(main|__libc_start_main)\\s*\\(");
    private static final Pattern INCLUDE = Pattern.compile("#\\h*include\\h*\"([^\"\\n]+)\"");
    private static final String FUNCTION =
            "(?<![\\w:~])(?!(?:if|for|while|switch|catch)\\b)([\\w:~]++)\\s*+\\([^;{}]{0,500}?\\)[\\w\\s]{0,40}+";
    private static final Pattern DEFINITION = Pattern.compile(FUNCTION + "(?::[^;{}]{0,500}+)?\\{");
    private static final Pattern PROTOTYPE = Pattern.compile(FUNCTION + ";");

    /** Where headers and their sources are looked for, from the entry's folder. */
    private static final List<String> HEADER_FOLDERS = List.of("", "include/", "inc/", "../include/", "../inc/");

    private static final List<String> SOURCE_FOLDERS = List.of("", "src/", "lib/");

    private final SourceTexts sources;
    private final Map<String, List<String>> librariesByFolder = new HashMap<>();

    IncludeLinker(SourceTexts sources) {
        this.sources = sources;
    }

    @Override
    public boolean isEntry(String path) {
        return MAIN.matcher(sources.code(path)).find();
    }

    @Override
    public boolean isWhole(String path) {
        return isSource(path) && isEntry(path);
    }

    @Override
    public Collection<String> usedBy(String path, List<String> program) {
        String root = PathNames.folder(program.get(0));
        String above = SourceTexts.resolve(root, "../");
        return SourceTexts.found(INCLUDE, sources.text(path)).stream()
                .flatMap(name -> Stream.concat(
                                Stream.of(PathNames.folder(path)),
                                HEADER_FOLDERS.stream().map(folder -> root + folder))
                        .map(folder -> SourceTexts.resolve(folder, name))
                        .filter(sources::exists)
                        .limit(1))
                .filter(used -> used.startsWith(above))
                .toList();
    }

    /** Takes one source at a time, so that of two which define the same, only the likelier is linked. */
    @Override
    public Collection<String> completing(List<String> program) {
        String root = PathNames.folder(program.get(0));
        Set<String> stems = program.stream()
                .filter(path -> !isSource(path))
                .map(PathNames::stem)
                .collect(Collectors.toSet());
        List<String> candidates = Stream.concat(
                        program.stream().map(PathNames::folder),
                        SOURCE_FOLDERS.stream().map(folder -> root + folder))
                .distinct()
                .flatMap(folder -> librariesIn(folder).stream())
                .filter(path -> !program.contains(path)
                        && (PathNames.ending(path).equals("c")
                                || !program.get(0).endsWith(".c")))
                .sorted(Comparator.comparing(path -> !stems.contains(PathNames.stem(path))))
                .toList();
        if (candidates.isEmpty()) {
            return List.of();
        }
        Set<String> defined = new HashSet<>();
        Set<String> declared = new HashSet<>();
        for (String path : program) {
            defined.addAll(SourceTexts.found(DEFINITION, sources.code(path)));
            declared.addAll(SourceTexts.found(PROTOTYPE, isSource(path) ? sources.outline(path) : sources.code(path)));
        }
        return candidates.stream()
                .filter(path -> {
                    boolean ofAHeader = usedBy(path, program).stream().anyMatch(program::contains);
                    Set<String> offered =
                            SourceTexts.found(DEFINITION, ofAHeader ? sources.code(path) : sources.outline(path));
                    return (stems.contains(PathNames.stem(path)) && ofAHeader)
                            || offered.stream()
                                    .anyMatch(name -> !defined.contains(name)
                                            && declared.contains(name.replaceFirst(".*::", "")));
                })
                .limit(1)
                .toList();
    }

    private List<String> librariesIn(String folder) {
        return librariesByFolder.computeIfAbsent(
                folder,
                unread -> sources.in(folder).stream()
                        .filter(path -> isSource(path) && !isEntry(path))
                        .toList());
    }

    private static boolean isSource(String path) {
        return PathNames.ending(path).matches("c|cc|cpp|cxx|c\\+\\+");
    }
}
