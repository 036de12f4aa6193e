package dev.streamjudge.intake.site;

import dev.streamjudge.course.SiteMark;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.problem.Problems;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The paths of one command that a course site has named, with an author for each student. */
public final class CourseDownload {
    /** A download may lie in a folder or two, which may be those of its problems. */
    private static final int MAX_DEPTH = 3;

    private final Problems problems;
    private final Map<String, HandIn> byPath = new HashMap<>();
    private final Map<String, Set<String>> studentsByName = new HashMap<>();
    private final Map<String, String> nameByStudent = new HashMap<>();

    /** @param paths each with the name of its folder or zip in front */
    public CourseDownload(Collection<String> paths, Problems problems) {
        this.problems = problems;
        search("", paths, 0);
        byPath.values().stream()
                .map(HandIn::mark)
                .sorted(Comparator.comparing(SiteMark::name))
                .forEach(mark -> {
                    String name = nameByStudent.computeIfAbsent(keyOf(mark), first -> mark.name());
                    studentsByName
                            .computeIfAbsent(name.toLowerCase(Locale.ROOT), first -> new HashSet<>())
                            .add(keyOf(mark));
                });
    }

    public Optional<HandIn> handIn(String path) {
        return Optional.ofNullable(byPath.get(path));
    }

    /** Namesakes are told apart by the site's number. */
    public String authorOf(SiteMark mark) {
        String name = Objects.requireNonNull(nameByStudent.get(keyOf(mark)));
        boolean shared = studentsByName
                        .getOrDefault(name.toLowerCase(Locale.ROOT), Set.of())
                        .size()
                > 1;
        return shared ? name + " (" + mark.student() + ")" : name;
    }

    /** A GitHub user has a repository for each assignment. */
    private static String keyOf(SiteMark mark) {
        return mark.site() + " "
                + (mark.site() == SiteMark.Site.GITHUB ? mark.name().toLowerCase(Locale.ROOT) : mark.student());
    }

    private void search(String folder, Collection<String> paths, int depth) {
        Map<String, List<String>> byName =
                paths.stream().collect(Collectors.groupingBy(path -> firstName(path.substring(folder.length()))));
        byName.keySet().removeIf(name -> name.isEmpty() || name.startsWith(".") || name.equals("__MACOSX"));
        Set<String> possible =
                byName.keySet().stream().filter(SiteNames::isPossible).collect(Collectors.toSet());
        long certain = possible.stream().filter(SiteNames::isCertain).count();
        Set<String> folders = byName.keySet().stream()
                .filter(name -> isFolder(folder + name, byName.getOrDefault(name, List.of())))
                .collect(Collectors.toSet());
        Set<String> repositories = folders.stream()
                .filter(name -> byName.getOrDefault(name, List.of()).stream()
                        .anyMatch(path -> path.startsWith(folder + name + "/.git")))
                .collect(Collectors.toSet());
        Optional<String> prefix =
                certain > 0 ? Optional.empty() : ClassroomFolders.prefixOf(folder, folders, repositories, problems);
        byName.forEach((name, below) -> {
            int end = folder.length() + name.length();
            // Among names that are surely a site's, the doubtful ones are too.
            if (possible.contains(name) && (SiteNames.isCertain(name) || 2 * certain >= possible.size())) {
                below.forEach(path -> byPath.put(path, SiteNames.read(folder, name, path.substring(end))));
            } else if (prefix.isPresent() && name.startsWith(prefix.get()) && folders.contains(name)) {
                String repository = PathNames.withoutZip(name);
                SiteMark mark = new SiteMark(
                        SiteMark.Site.GITHUB,
                        repository,
                        repository.substring(prefix.get().length()),
                        0,
                        false);
                String around = folder + prefix.get().replaceFirst("-$", "/");
                below.forEach(path ->
                        byPath.put(path, new HandIn(mark, around, path.substring(Math.min(path.length(), end + 1)))));
            } else if (depth < MAX_DEPTH && folders.contains(name)) {
                search(
                        folder + name + "/",
                        below.stream().filter(path -> path.length() > end).toList(),
                        depth + 1);
            }
        });
    }

    private static boolean isFolder(String path, List<String> below) {
        return below.stream().anyMatch(other -> other.length() > path.length());
    }

    private static String firstName(String path) {
        return path.indexOf('/') < 0 ? path : path.substring(0, path.indexOf('/'));
    }
}
