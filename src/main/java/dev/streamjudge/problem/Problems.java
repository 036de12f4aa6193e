package dev.streamjudge.problem;

import dev.streamjudge.io.Excerpts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The problems that a process knows, by every spelling of their ids. */
public final class Problems {
    private static final int MAX_COMPARED_LENGTH = 64;

    private final List<Problem> all;
    private final List<Problem> hidden;
    private final Map<String, Problem> byId = new HashMap<>();

    /** Where two problems share an id, the earlier one wins. */
    public Problems(List<Problem> problems) {
        List<Problem> winners = new ArrayList<>();
        List<Problem> losers = new ArrayList<>();
        for (Problem problem : problems) {
            boolean first = byId.putIfAbsent(ProblemIds.normalize(problem.id()), problem) == null;
            (first ? winners : losers).add(problem);
            problem.aliases().forEach(alias -> byId.putIfAbsent(ProblemIds.normalize(alias), problem));
        }
        this.all = List.copyOf(winners);
        this.hidden = List.copyOf(losers);
    }

    public List<Problem> all() {
        return all;
    }

    /** Returns the problems whose id an earlier one has taken. */
    public List<Problem> hidden() {
        return hidden;
    }

    public Optional<Problem> find(String spelling) {
        Problem exact = byId.get(spelling);
        return Optional.ofNullable(exact != null ? exact : byId.get(ProblemIds.normalize(spelling)));
    }

    /** Says that a problem is unknown, and which known one has the nearest id or title. */
    public String describeUnknown(String spelling) {
        String id = ProblemIds.normalize(spelling);
        String compared = id.substring(0, Math.min(id.length(), MAX_COMPARED_LENGTH));
        String nearest = all.stream()
                .map(problem -> Map.entry(problem, distance(compared, problem)))
                .min(Comparator.comparingInt(Map.Entry::getValue))
                .map(Map.Entry::getKey)
                .map(problem -> "; the nearest is " + problem.id() + " ("
                        + problem.description().title() + ")")
                .orElse("");
        return "unknown problem " + Excerpts.quote(spelling) + nearest;
    }

    private static int distance(String id, Problem known) {
        if (known.location().isPresent()) {
            // There may be thousands, each with its title in a file.
            return editDistance(id, known.id());
        }
        Description problem = known.description();
        return Stream.concat(
                        Stream.of(problem.id(), problem.title(), problem.originalTitle()), problem.aliases().stream())
                .mapToInt(name -> editDistance(id, ProblemIds.normalize(name)))
                .min()
                .orElseThrow();
    }

    /** Counts insertions, deletions, replacements and swaps of neighbours, the usual slips in a number. */
    private static int editDistance(String from, String to) {
        int[] beforeLast = new int[to.length() + 1];
        int[] last = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int[] row = new int[to.length() + 1];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replace = last[j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(replace, Math.min(last[j], row[j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    row[j] = Math.min(row[j], beforeLast[j - 2] + 1);
                }
            }
            beforeLast = last;
            last = row;
        }
        return last[to.length()];
    }
}
