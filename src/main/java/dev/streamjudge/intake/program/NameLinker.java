package dev.streamjudge.intake.program;

import dev.streamjudge.intake.files.PathNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** For Java, Kotlin, C# and Go, in which a file uses what another declares without naming that file. */
final class NameLinker implements Linker {
    private static final Pattern MAIN = Pattern.compile("\\b(?:void|fun|func|int|Task)\\s+[mM]ain\\s*\\(");
    private static final Pattern TYPE = Pattern.compile(
            "\\b(?:(?:enum|record|data|fun) +(?=class|struct|interface))?(?:class|interface|enum|record|struct|object|typealias)\\s+(\\w+)",
            Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern MEMBER = Pattern.compile(
            "\\b(?:fun|func|val|var|const|type)\\s++(?:<[^<>]*+>\\s*+|\\([^()]*+\\)\\s*+)?(?:\\w++(?:<[^<>]*+>)?\\.)?(\\w+)",
            Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern WORD = Pattern.compile("(\\w+)", Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern PACKAGE =
            Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)", Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern IMPORT =
            Pattern.compile("\\bimport\\s+(?:static\\s+)?([\\w.]+)", Pattern.UNICODE_CHARACTER_CLASS);
    private static final List<String> USUAL_PACKAGES =
            List.of("java.lang.", "java.util.", "java.io.", "java.awt.", "java.math.");

    /** A folder with more entries is an archive, in which a file called {@code Stack} is an exercise and no library. */
    private static final int MAX_ENTRIES_OF_A_PROJECT = 3;

    /** What the files of a folder declare at their top level. */
    private record Declarations(Map<String, List<String>> filesByName, Set<String> entries) {}

    private final SourceTexts sources;
    private final String ending;
    private final Map<String, Declarations> byFolder = new HashMap<>();

    NameLinker(SourceTexts sources, String ending) {
        this.sources = sources;
        this.ending = ending;
    }

    @Override
    public boolean isEntry(String path) {
        return MAIN.matcher(sources.code(path)).find();
    }

    @Override
    public boolean isWhole(String path) {
        return isEntry(path) && sources.readsInput(path);
    }

    @Override
    public Collection<String> usedBy(String path, List<String> program) {
        List<String> folders = foldersSeenFrom(path);
        if (folders.size() == 1 && sources.in(folders.get(0)).size() == 1) {
            return List.of();
        }
        Set<String> names = SourceTexts.found(WORD, sources.code(path));
        names.removeAll(declaredIn(sources.code(path)));
        Set<String> taken = program.stream()
                .flatMap(file -> topLevel(file).stream())
                .collect(Collectors.toCollection(HashSet::new));
        List<String> used = new ArrayList<>();
        for (String folder : folders) {
            Declarations declared = byFolder.computeIfAbsent(folder, this::read);
            for (String name : names) {
                Optional<String> file = taken.contains(name)
                        ? Optional.empty()
                        : fileOf(name, declared, path)
                                .filter(found -> !folder.equals(PathNames.folder(path))
                                        || packageOf(found).equals(packageOf(path)))
                                .filter(found -> Collections.disjoint(topLevel(found), taken));
                file.ifPresent(found -> {
                    used.add(found);
                    taken.addAll(topLevel(found));
                });
            }
        }
        return used;
    }

    /** A file with a main of its own is taken only for the class that it is named after, and only if that class is instantiated or called. */
    private Optional<String> fileOf(String name, Declarations declared, String user) {
        List<String> files = declared.filesByName().getOrDefault(name, List.of());
        if (files.isEmpty() || (declared.entries().size() > MAX_ENTRIES_OF_A_PROJECT && isInJdk(name))) {
            return Optional.empty();
        }
        return files.stream()
                .filter(file -> !declared.entries().contains(file)
                        || (PathNames.stem(file).equals(name) && !isInJdk(name) && callsInto(user, name, file)))
                .min(Comparator.comparing(file -> !PathNames.stem(file).equals(name)));
    }

    private boolean callsInto(String user, String name, String file) {
        String code = sources.code(user);
        Set<String> called = SourceTexts.found(Pattern.compile("\\b" + name + "\\.(\\w+)\\s*\\("), code);
        return !name.equals("Main")
                && (Pattern.compile("\\bnew\\s+" + name + "\\s*[(<]")
                                .matcher(code)
                                .find()
                        || !Collections.disjoint(
                                called,
                                SourceTexts.found(
                                        Pattern.compile("\\bstatic\\b[^;=(){}]*?(\\w+)\\s*\\("), sources.code(file))));
    }

    private static boolean isInJdk(String name) {
        return USUAL_PACKAGES.stream()
                .anyMatch(prefix ->
                        ClassLoader.getPlatformClassLoader().getResource(prefix.replace('.', '/') + name + ".class")
                                != null);
    }

    /** Returns a file's own folder and those of the packages that it imports. */
    private List<String> foldersSeenFrom(String path) {
        String folder = PathNames.folder(path);
        String inPackage = packageOf(path).isEmpty() ? "" : packageOf(path).replace('.', '/') + "/";
        String root = folder.endsWith(inPackage) ? folder.substring(0, folder.length() - inPackage.length()) : folder;
        Stream<String> imported = SourceTexts.found(IMPORT, sources.code(path)).stream()
                .filter(name -> !name.matches("(java|javax|kotlin)\\..*"))
                .flatMap(name -> Stream.iterate(
                                root + name.replaceFirst("\\.$", "").replace('.', '/') + "/",
                                below -> below.length() > root.length(),
                                below -> SourceTexts.resolve(below, "../"))
                        .filter(below -> !sources.in(below).isEmpty())
                        .limit(1));
        return Stream.concat(Stream.of(folder), imported).distinct().toList();
    }

    private String packageOf(String path) {
        return SourceTexts.found(PACKAGE, sources.code(path)).stream()
                .findFirst()
                .orElse("");
    }

    private Declarations read(String folder) {
        Declarations declared = new Declarations(new HashMap<>(), new HashSet<>());
        for (String path : sources.in(folder)) {
            if (PathNames.ending(path).equals(ending)) {
                topLevel(path)
                        .forEach(name -> declared.filesByName()
                                .computeIfAbsent(name, first -> new ArrayList<>())
                                .add(path));
                declared.entries().addAll(isEntry(path) ? List.of(path) : List.of());
            }
        }
        return declared;
    }

    /** C# keeps its types within the braces of a namespace. */
    private Set<String> topLevel(String path) {
        return declaredIn(ending.equals("cs") ? sources.code(path) : sources.outline(path));
    }

    private Set<String> declaredIn(String code) {
        Set<String> names = SourceTexts.found(TYPE, code);
        if (ending.equals("kt") || ending.equals("go")) {
            names.addAll(SourceTexts.found(MEMBER, code));
        }
        return names;
    }
}
