package dev.streamjudge.intake.clues;

import dev.streamjudge.course.Assignments;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import java.util.List;
import java.util.Locale;

/**
 * Finds a problem's id among other words, as in {@code hw2_sum.py}. That is safe only in a course's download, where all
 * files are for the assignment.
 */
public final class AssignmentIds {
    private record Wanted(String id, String words) {
        /** The name two_sum.py is not about the problem sum, if there is one called two-sum. */
        boolean isPartOf(Wanted other) {
            return other.id.length() > id.length() && other.words.contains(words);
        }
    }

    private final List<Wanted> telling;

    public AssignmentIds(Problems problems) {
        List<String> own = problems.all().stream()
                .map(Problem::id)
                .filter(id -> !id.startsWith("boj-"))
                .toList();
        telling = own.size() > Assignments.MAX_PROBLEMS
                ? List.of()
                : own.stream()
                        .filter(id -> id.length() > 1 && !id.matches("\\P{L}*") && !TopicWords.isGenericStem(id))
                        .map(id -> new Wanted(id, wordsOf(id)))
                        .toList();
    }

    /** Where a path's clues name nothing, takes the ids in its file's name, or else in the nearest folder's. */
    public PathClues complete(PathClues clues, String path, int authorDepth) {
        if (clues.site() != null || !clues.problems().isEmpty()) {
            return clues;
        }
        List<String> folders = PathNames.folders(path);
        List<String> ids = idsIn(PathNames.stem(path));
        for (int depth = folders.size() - 1; ids.isEmpty() && depth > authorDepth; depth--) {
            ids = idsIn(folders.get(depth));
        }
        return new PathClues(null, ids, false, clues.titles());
    }

    private List<String> idsIn(String name) {
        String words = wordsOf(name);
        List<Wanted> found = telling.stream()
                .filter(wanted -> words.contains(wanted.words()))
                .toList();
        return found.stream()
                .filter(wanted -> found.stream().noneMatch(wanted::isPartOf))
                .map(Wanted::id)
                .toList();
    }

    private static String wordsOf(String name) {
        return (" " + PathNames.plain(name) + " ").toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", " ");
    }
}
