package dev.streamjudge.intake.site;

import dev.streamjudge.intake.clues.OnlineJudge;
import dev.streamjudge.intake.clues.TopicWords;
import dev.streamjudge.problem.Problems;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells the repositories of a GitHub Classroom assignment, which are named ASSIGNMENT-USER, from other folders. */
final class ClassroomFolders {
    /** The folder into which GitHub's command-line tool clones them. */
    private static final Pattern CLONES = Pattern.compile("(?:.*/)?([^/]+-)submissions(?:\\.zip)?/");

    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?i).*(\\d|(?<![a-z])(hw|homework|lab|assignment|project|exercise|pset|task)(?![a-z])).*");
    private static final Pattern USER = Pattern.compile("(?=.*[A-Za-z])[A-Za-z\\d][\\w-]*");
    private static final double CLEAR_MAJORITY = 0.8;

    private ClassroomFolders() {}

    /**
     * Returns what the repositories' names start with, up to and with the dash.
     *
     * @param repositories those of the folders that hold what git or GitHub keep in one
     */
    static Optional<String> prefixOf(String parent, Set<String> folders, Set<String> repositories, Problems problems) {
        Matcher clones = CLONES.matcher(parent);
        if (clones.matches() && folders.stream().anyMatch(folder -> folder.startsWith(clones.group(1)))) {
            return Optional.of(clones.group(1));
        }
        Map<String, Long> counts = folders.stream()
                .flatMap(folder -> IntStream.range(1, folder.length() - 1)
                        .filter(at -> folder.charAt(at) == '-')
                        .mapToObj(at -> folder.substring(0, at + 1)))
                .collect(Collectors.groupingBy(prefix -> prefix, Collectors.counting()));
        // The longest of those that most have, since the assignment's name may have dashes too.
        return counts.keySet().stream()
                .max(Comparator.<String>comparingLong(prefix -> counts.getOrDefault(prefix, 0L))
                        .thenComparingInt(String::length))
                .filter(prefix -> {
                    String assignment = prefix.substring(0, prefix.length() - 1);
                    long users = folders.stream()
                            .filter(folder ->
                                    folder.startsWith(prefix) && isUser(folder.substring(prefix.length()), problems))
                            .count();
                    boolean signs = ASSIGNMENT.matcher(assignment).matches()
                            || problems.find(assignment).isPresent()
                            || repositories.size() > 1;
                    return signs
                            && users > 1
                            && users >= CLEAR_MAJORITY * (folders.size() - 1)
                            && users * 2 > folders.size();
                });
    }

    private static boolean isUser(String name, Problems problems) {
        return USER.matcher(name).matches()
                && !TopicWords.isTopic(name)
                && OnlineJudge.namedIn(name).isEmpty()
                && problems.find(name).isEmpty();
    }
}
