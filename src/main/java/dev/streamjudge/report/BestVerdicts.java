package dev.streamjudge.report;

import dev.streamjudge.event.Score;
import dev.streamjudge.io.NaturalOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Each author's result at each problem: the best, or the last. Memory grows with those pairs, and not with the rows. */
public final class BestVerdicts {
    /** {@code JE} ranks above the failures, as the attempt that we could not judge may have been right. */
    static final List<String> BEST_FIRST = List.of(
            "AC", "JE", "PE", "WA", "TLE", "MLE", "OLE", "RTE", "CE", "INVALID", Statuses.REJECTED, Statuses.SKIPPED);

    /** Rows without a verdict can name any number of problems. */
    private static final int MAX_UNGRADED_PROBLEMS = 50_000;

    private static final int RANKS = BEST_FIRST.size();
    private static final int[] NO_RESULTS = {};

    private final int maxAuthors;
    private final AttemptRule rule;
    private final Map<List<String>, AttemptRule.Moment> latest = new HashMap<>();
    private final Map<String, Integer> problemNumbers = new HashMap<>();
    private final Set<String> gradedProblems = new HashSet<>();
    /** A result is {@code problem * RANKS + rank}, so that a million authors fit in a small heap. */
    private final Map<String, int[]> resultsByAuthor = new HashMap<>();

    private final Map<String, Map<String, Score>> scoresByProblem = new HashMap<>();
    private boolean complete = true;

    public BestVerdicts(int maxAuthors, AttemptRule rule) {
        this.rule = rule;
        this.maxAuthors = maxAuthors;
    }

    /** An author whose files were all skipped still gets a line, so that nobody vanishes from a class. */
    public void add(Row row) {
        String author = Labels.author(row);
        boolean graded = row instanceof Row.Graded;
        if (row.isCustomRun() || (!graded && author.equals(Labels.NO_AUTHOR))) {
            return;
        }
        if (resultsByAuthor.size() >= maxAuthors && !resultsByAuthor.containsKey(author)) {
            complete = false;
            return;
        }
        int[] results = resultsByAuthor.getOrDefault(author, NO_RESULTS);
        String problem = row.problem();
        if (problem != null
                && (graded || problemNumbers.containsKey(problem) || problemNumbers.size() < MAX_UNGRADED_PROBLEMS)) {
            int number = problemNumbers.computeIfAbsent(problem, unused -> problemNumbers.size());
            if (graded || row instanceof Row.Rejected) {
                gradedProblems.add(problem);
            }
            boolean replaces = graded && rule == AttemptRule.LAST && !joinsLatest(row, author, problem);
            if (counts(row, author, problem)) {
                results = withResult(results, number, BEST_FIRST.indexOf(row.status()), replaces);
                Score score = row.score();
                if (score != null) {
                    scoresByProblem
                            .computeIfAbsent(problem, first -> new HashMap<>())
                            .merge(
                                    author,
                                    score.withoutDetails(),
                                    (old, next) -> replaces || next.isBetterThan(old) ? next : old);
                } else if (replaces && scoresByProblem.containsKey(problem)) {
                    scoresByProblem.get(problem).remove(author);
                }
            }
        }
        resultsByAuthor.put(author, results);
    }

    private boolean joinsLatest(Row row, String author, String problem) {
        AttemptRule.Moment known = latest.get(List.of(author, problem));
        return known != null && known.isOneWith(AttemptRule.Moment.of(row));
    }

    private boolean counts(Row row, String author, String problem) {
        if (row.pastDue() || rule == AttemptRule.BEST || !(row instanceof Row.Graded)) {
            return !row.pastDue();
        }
        AttemptRule.Moment moment = AttemptRule.Moment.of(row);
        return moment.equals(
                latest.merge(List.of(author, problem), moment, (old, next) -> next.follows(old) ? next : old));
    }

    private static int[] withResult(int[] results, int problem, int rank, boolean replaces) {
        int result = problem * RANKS + rank;
        for (int at = 0; at < results.length; at++) {
            if (results[at] / RANKS == problem) {
                results[at] = replaces ? result : Math.min(results[at], result);
                return results;
            }
        }
        int[] longer = Arrays.copyOf(results, results.length + 1);
        longer[results.length] = result;
        return longer;
    }

    /** Tells whether no author was left out. */
    public boolean complete() {
        return complete;
    }

    public List<String> authors() {
        return resultsByAuthor.keySet().stream().sorted(NaturalOrder.OF_NAMES).toList();
    }

    /** Returns the problems at which something was graded or rejected. */
    public List<String> problems() {
        return gradedProblems.stream().sorted(NaturalOrder.OF_NAMES).toList();
    }

    public List<String> scoredProblems() {
        return scoresByProblem.keySet().stream().sorted(NaturalOrder.OF_NAMES).toList();
    }

    public Optional<Score> scoreOf(String author, String problem) {
        return Optional.ofNullable(
                scoresByProblem.getOrDefault(problem, Map.of()).get(author));
    }

    /** Returns a status for each of the problems, or an empty text where the author handed in nothing. */
    public List<String> of(String author, List<String> problems) {
        Map<Integer, String> best = new HashMap<>();
        for (int result : resultsByAuthor.getOrDefault(author, NO_RESULTS)) {
            best.put(result / RANKS, BEST_FIRST.get(result % RANKS));
        }
        return problems.stream()
                .map(problem -> best.getOrDefault(problemNumbers.get(problem), ""))
                .toList();
    }
}
