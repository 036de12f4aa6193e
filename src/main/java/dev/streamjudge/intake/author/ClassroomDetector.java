package dev.streamjudge.intake.author;

import dev.streamjudge.intake.clues.NumberInName;
import dev.streamjudge.intake.clues.OnlineJudge;
import dev.streamjudge.intake.clues.PathClues;
import dev.streamjudge.intake.clues.TopicWords;
import dev.streamjudge.intake.files.FileKind;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.problem.Problems;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells a class, whose top folders are people, from one person's archive, whose top folders are topics, sites or dates.
 *
 * <p>No list of topics is whole, so the folders vote. Where the vote is close, it is a class if the folders solve the
 * same problems.
 */
public final class ClassroomDetector {
    private static final double CLEAR_MAJORITY = 0.8;
    private static final double LEAST_SHARE = 1.0 / 3;
    private static final double SHARED_PROBLEMS = 0.2;
    private static final Pattern STUDENT_NUMBER = Pattern.compile("\\d{7,12}");
    private static final Pattern DAY = Pattern.compile("(?:20)?[0-3]\\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01])");
    private static final Pattern NUMBERED = Pattern.compile("(?i)[\\P{L}x]*|\\P{L}*\\d\\P{L}*[번주일강장차]대?|0x\\w+|w\\d+");

    /** A short student number looks like a problem's, and the name after it like a title. */
    private static final Pattern NUMBER_AND_NAME = Pattern.compile("(\\d{5})[-_ ]?\\p{L}+");

    private static final Pattern NO_PERSON =
            Pattern.compile("(?i)images?|imgs?|assets|notes?|slides?|resources?|inputs?|outputs?|feedback");

    private final Problems problems;

    public ClassroomDetector(Problems problems) {
        this.problems = problems;
    }

    /**
     * Returns the authors, if the paths are those of a class.
     *
     * @param allPaths among which are those of the people who handed in nothing that votes
     * @param cluesOf is asked only where the names do not decide
     */
    public Optional<Authors> find(
            Collection<String> sourcePaths, Collection<String> allPaths, Function<String, PathClues> cluesOf) {
        for (int depth = 0; ; depth++) {
            Authors.AtDepth level = new Authors.AtDepth(depth);
            Map<String, List<String>> pathsByFolder = sourcePaths.stream()
                    .filter(path -> level.depthIn(path) >= 0)
                    .collect(Collectors.groupingBy(path -> String.valueOf(level.of(path))));
            // One folder around everything, as most zips have, is looked into.
            if (pathsByFolder.size() != 1) {
                int folderCount = pathsByFolder.size();
                pathsByFolder.entrySet().removeIf(folder -> !couldBePerson(folder.getKey(), folder.getValue()));
                return isClass(pathsByFolder, folderCount, cluesOf)
                        ? Optional.of(members(level, withOthers(pathsByFolder.keySet(), level, allPaths)))
                        : Optional.empty();
            }
        }
    }

    private Set<String> withOthers(Set<String> people, Authors.AtDepth level, Collection<String> allPaths) {
        Set<String> all = new HashSet<>(people);
        allPaths.stream()
                .flatMap(path -> Stream.ofNullable(level.of(path)))
                .distinct()
                .filter(folder -> !FileKind.isToolFolder(folder)
                        && !NO_PERSON.matcher(folder).matches()
                        && couldBePerson(folder, List.of()))
                .forEach(all::add);
        return all;
    }

    private static boolean isClass(
            Map<String, List<String>> pathsByPerson, int folderCount, Function<String, PathClues> cluesOf) {
        long people = pathsByPerson.keySet().stream()
                .filter(folder -> !DAY.matcher(folder).matches())
                .count();
        double share = (double) people / folderCount;
        return people >= 2
                && (share >= CLEAR_MAJORITY || (share >= LEAST_SHARE && solveTheSame(pathsByPerson, cluesOf)));
    }

    private static boolean solveTheSame(Map<String, List<String>> pathsByPerson, Function<String, PathClues> cluesOf) {
        Map<String, Set<String>> solvers = new HashMap<>();
        pathsByPerson.forEach((person, paths) -> paths.stream()
                .flatMap(path -> cluesOf.apply(path).problems().stream())
                .forEach(id ->
                        solvers.computeIfAbsent(id, key -> new HashSet<>()).add(person)));
        long shared =
                solvers.values().stream().filter(folders -> folders.size() > 1).count();
        return shared > 0 && shared >= SHARED_PROBLEMS * solvers.size();
    }

    private boolean couldBePerson(String name, List<String> paths) {
        if (STUDENT_NUMBER.matcher(name).matches()) {
            return true;
        }
        Matcher numbered = NUMBER_AND_NAME.matcher(name);
        if (numbered.matches()) {
            int number = Integer.parseInt(numbered.group(1));
            return problems.find(ProblemIds.boj(number)).isEmpty()
                    && paths.stream()
                            .flatMap(path -> NumberInName.inFileStem(PathNames.stem(path)).stream())
                            .anyMatch(mention -> mention.number() != number);
        }
        return !NUMBERED.matcher(name).matches()
                && !TopicWords.isTopic(name)
                && OnlineJudge.namedIn(name).isEmpty()
                && problems.find(name).isEmpty()
                && NumberInName.inFolderName(name).stream()
                        .allMatch(mention -> mention.form() == NumberInName.Form.GLUED
                                || (mention.form() == NumberInName.Form.APART
                                        && problems.find(ProblemIds.boj(mention.number()))
                                                .isEmpty()));
    }

    private static Authors members(Authors.AtDepth level, Set<String> folders) {

        return new Authors() {
            @Override
            public @Nullable String of(String path) {
                String folder = level.of(path);
                return folders.contains(folder) ? folder : null;
            }

            @Override
            public int depthIn(String path) {
                return of(path) == null ? -1 : level.depthIn(path);
            }
        };
    }
}
