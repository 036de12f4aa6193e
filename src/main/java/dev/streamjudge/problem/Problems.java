package dev.streamjudge.problem;

import dev.streamjudge.io.Excerpts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** The problems that a process knows, by every spelling of their ids. */
public final class Problems {
    private static final int MAX_COMPARED_LENGTH = 64;

    private final Map<String, String> renames;
    private final List<Problem> all;
    private final List<Problem> hidden;
    private final Map<String, Problem> byId = new HashMap<>();

    /** Where two problems share an id, the earlier one wins. */
    public Problems(List<? extends Problem> problems) {
        this(problems, Map.of());
    }

    /** The renames are from an old id to the next, both normalised and without a circle. An old id names no problem itself. */
    public Problems(List<? extends Problem> problems, Map<String, String> renames) {
        this.renames = new TreeMap<>(renames);
        List<Problem> winners = new ArrayList<>();
        List<Problem> losers = new ArrayList<>();
        for (Problem problem : problems) {
            boolean first = byId.putIfAbsent(ProblemIds.normalize(problem.id()), problem) == null;
            (first ? winners : losers).add(problem);
            problem.aliases().forEach(alias -> byId.putIfAbsent(ProblemIds.normalize(alias), problem));
        }
        Map<String, Problem> own = Map.copyOf(byId);
        renames.keySet().forEach(old -> byId.compute(old, (same, before) -> own.get(renamed(old))));
        winners.removeIf(problem -> renames.containsKey(ProblemIds.normalize(problem.id())));
        this.all = List.copyOf(winners);
        this.hidden = List.copyOf(losers);
    }

    public List<Problem> all() {
        return all;
    }

    public Map<String, String> renames() {
        return renames;
    }

    /** Returns the id that verdicts get for a spelling, be the problem known or not. */
    public String idOf(String spelling) {
        return find(spelling).map(Problem::id).orElseGet(() -> renamed(ProblemIds.normalize(spelling)));
    }

    /** Returns that id, and those that the problem had before. */
    public List<String> idsOf(String spelling) {
        String id = idOf(spelling);
        return Stream.concat(
                        Stream.of(id),
                        renames.keySet().stream().filter(old -> idOf(old).equals(id)))
                .toList();
    }

    private String renamed(String id) {
        String next = renames.get(id);
        return next == null ? id : renamed(next);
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
        String alias = renames.containsKey(id) ? ", which --alias calls " + renamed(id) : "";
        return "unknown problem " + Excerpts.quote(spelling) + alias + nearest;
    }

    /** A swap of neighbours counts as one edit, as it is a usual slip in a number. */
    private static int distance(String id, Problem known) {
        DamerauLevenshteinDistance edits = new DamerauLevenshteinDistance();
        return known.knownNames().stream()
                .mapToInt(name -> edits.apply(id, name))
                .min()
                .orElseThrow();
    }
}
