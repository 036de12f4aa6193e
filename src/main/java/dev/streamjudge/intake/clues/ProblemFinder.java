package dev.streamjudge.intake.clues;

import dev.streamjudge.intake.files.NumberedTitle;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.item.SkipReason;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Weighs the clues to a source file's problem. A wrong guess is worse than a skip, so every doubt is a skip. */
public final class ProblemFinder {
    private static final int MAX_CANDIDATES_SHOWN = 8;
    private static final String ADVICE = "; name the file after the problem's number or id, or use --problem";
    private static final Pattern CONTEST_INPUT = Pattern.compile("[\"'](\\w{1,40})\\.in[\"']");

    private final Problems problems;
    private final boolean gradedHere;
    private final Map<String, Set<String>> idsByTitle = new HashMap<>();
    private final Map<String, Set<String>> idsByFileStem = new HashMap<>();
    private boolean titlesRead;

    public ProblemFinder(Problems problems, boolean gradedHere) {
        this.problems = problems;
        this.gradedHere = gradedHere;
    }

    /** Not before they are needed: a folder may have thousands of problems, each with its title in a file. */
    private void readTitles() {
        if (titlesRead) {
            return;
        }
        titlesRead = true;
        for (Problem problem : problems.all()) {
            Description about = problem.description();
            index(idsByTitle, about.title(), about.id());
            index(idsByTitle, about.originalTitle(), about.id());
            index(idsByFileStem, about.fileStem(), about.id());
        }
    }

    private Set<String> lookUp(Map<String, Set<String>> ids, String name) {
        readTitles();
        return ids.getOrDefault(PathNames.key(name), Set.of());
    }

    private static void index(Map<String, Set<String>> ids, @Nullable String name, String id) {
        if (name != null && !PathNames.key(name).isEmpty()) {
            ids.computeIfAbsent(PathNames.key(name), key -> new TreeSet<>()).add(id);
        }
    }

    /** Returns the skip that is certain before the source is read, if there is one. */
    public Optional<ProblemMatch.Skip> ruleOut(PathClues path, @Nullable HubReadme readme) {
        OnlineJudge site = readme != null ? readme.site() : path.site();
        if (site != null && !site.equals(OnlineJudge.BOJ) && !site.sharesPackages()) {
            return Optional.of(otherSite(site));
        }
        Set<String> named = namedBy(path, readme);
        return !named.isEmpty() && settle(named) instanceof ProblemMatch.Skip skip
                ? Optional.of(skip)
                : Optional.empty();
    }

    /** Decides about a file that {@link #ruleOut} let through. */
    public ProblemMatch find(PathClues path, @Nullable HubReadme readme, String source) {
        Set<String> named = namedBy(path, readme);
        List<String> inSource = SourceClues.problemsIn(source);
        if (readme == null && !path.marked()) {
            Optional<OnlineJudge> other = SourceClues.callerOf(source)
                    .or(() -> inSource.isEmpty() ? SourceClues.otherSiteOf(source) : Optional.empty());
            if (other.isPresent()) {
                return otherSite(other.get());
            }
        }
        // A source that names its own problem may well name a similar one too.
        if (inSource.stream().map(this::canonical).noneMatch(named::contains)) {
            inSource.forEach(id -> named.add(canonical(id)));
        }
        named.addAll(rivalsByTitle(path, named));
        return named.isEmpty() ? unnamed(path, source) : settle(named);
    }

    /** A title beside a number shows up a slip in the number, where both are those of problems that we know. */
    private Set<String> rivalsByTitle(PathClues path, Set<String> named) {
        if (named.stream().noneMatch(id -> problems.find(id).isPresent())) {
            return Set.of();
        }
        Set<String> titled = new TreeSet<>();
        for (String name : path.titles()) {
            NumberedTitle.titleIn(name).ifPresent(title -> titled.addAll(lookUp(idsByTitle, title)));
        }
        return Collections.disjoint(titled, named) ? titled : Set.of();
    }

    private Set<String> namedBy(PathClues path, @Nullable HubReadme readme) {
        Set<String> named = new LinkedHashSet<>();
        if (readme != null && readme.problem() != null) {
            named.add(canonical(readme.problem()));
        }
        path.problems().forEach(id -> named.add(canonical(id)));
        return named;
    }

    private String canonical(String id) {
        return problems.find(id).map(Problem::id).orElse(id);
    }

    private ProblemMatch settle(Set<String> named) {
        if (named.size() > 1) {
            return new ProblemMatch.Skip(
                    SkipReason.CLUES_DISAGREE,
                    null,
                    "the clues disagree: it could be " + either(named) + "; choose with --problem");
        }
        String id = named.iterator().next();
        return !gradedHere || problems.find(id).isPresent()
                ? new ProblemMatch.Found(id)
                : new ProblemMatch.Skip(SkipReason.UNKNOWN_PROBLEM, id, "there are no tests for " + id);
    }

    private ProblemMatch.Skip unnamed(PathClues path, String source) {
        Set<String> candidates = new TreeSet<>();
        path.titles().forEach(title -> candidates.addAll(lookUp(idsByTitle, title)));
        CONTEST_INPUT
                .matcher(source)
                .results()
                .forEach(file -> candidates.addAll(lookUp(idsByFileStem, file.group(1))));
        if (!candidates.isEmpty()) {
            return new ProblemMatch.Skip(
                    SkipReason.TITLE_ONLY,
                    null,
                    "only a title, which other problems may share, points to " + either(candidates) + ADVICE);
        }
        OnlineJudge site = path.site();
        return site != null && !site.equals(OnlineJudge.BOJ)
                ? otherSite(site)
                : new ProblemMatch.Skip(
                        SkipReason.NO_CLUE, null, "neither its path nor its text names a problem" + ADVICE);
    }

    private static ProblemMatch.Skip otherSite(OnlineJudge site) {
        return new ProblemMatch.Skip(SkipReason.OTHER_SITE, null, "this looks like a solution for " + site.name());
    }

    private static String either(Collection<String> ids) {
        List<String> shown =
                new ArrayList<>(ids.stream().limit(MAX_CANDIDATES_SHOWN).toList());
        if (ids.size() > shown.size()) {
            shown.add((ids.size() - shown.size()) + " more");
        }
        return String.join(" or ", shown);
    }
}
