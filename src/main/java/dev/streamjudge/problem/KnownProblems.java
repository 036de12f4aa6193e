package dev.streamjudge.problem;

import dev.streamjudge.io.Excerpts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A process's own problems, and those that are published to its cluster. Where ids are shared, a built-in problem comes
 * first, then a published one, and then one of a local folder.
 */
public final class KnownProblems {
    private final Problems local;
    private final ProblemBundles bundles;
    private volatile Problems current;

    public KnownProblems(Problems local, ProblemBundles bundles) {
        this.local = local;
        this.bundles = bundles;
        this.current = local;
    }

    public Problems current() {
        return current;
    }

    public Problems local() {
        return local;
    }

    public boolean isPublished(String id) {
        return current.find(id).isPresent() && !current.find(id).equals(local.find(id));
    }

    /** Says which of the process's own problems are not used, if any. */
    public Optional<String> describeReplaced() {
        List<String> ids =
                local.all().stream().map(Problem::id).filter(this::isPublished).toList();
        return ids.isEmpty()
                ? Optional.empty()
                : Optional.of("the published version is used, and not that of --problems, for "
                        + Excerpts.list(ids, 1, id -> id));
    }

    /** Tells whether no publication can change what this id means. */
    public boolean isBuiltIn(String spelling) {
        return local.find(spelling).filter(problem -> !problem.needsSandbox()).isPresent();
    }

    public ProblemBundles bundles() {
        return bundles;
    }

    public void setPublished(List<? extends Problem> published) {
        List<Problem> inOrder = new ArrayList<>(local.all());
        inOrder.removeIf(Problem::needsSandbox);
        inOrder.addAll(published);
        local.all().stream().filter(Problem::needsSandbox).forEach(inOrder::add);
        current = new Problems(inOrder, local.renames());
    }
}
