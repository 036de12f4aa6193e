package dev.streamjudge.intake.git;

import dev.streamjudge.event.Details;
import dev.streamjudge.intake.files.FileKind;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.intake.files.ReadContext;
import java.io.IOException;
import java.time.OffsetDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevSort;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;

/** Finds each version of each source file once, however often merges, moves and rebases brought it along. */
final class VersionWalk {
    private final RevWalk commits;
    private final String scope;
    private final ReadContext context;
    private final List<FileVersion> versions = new ArrayList<>();

    /** The place among the versions of what each path held last. */
    private final Map<String, Integer> latest = new HashMap<>();

    private final Set<ObjectId> seenTexts = new HashSet<>();
    private final Set<Writing> seenWritings = new HashSet<>();

    /** A commit that was picked or rebased keeps its author's time. */
    private record Writing(String path, ObjectId blob, OffsetDateTime time) {}

    private record Written(String path, ObjectId blob, boolean isNew) {}

    private record Changes(
            List<Written> sources, Map<ObjectId, Deque<String>> removed, Map<String, ObjectId> readmesByFolder) {}

    private VersionWalk(RevWalk commits, String scope, ReadContext context) {
        this.commits = commits;
        this.scope = scope;
        this.context = context;
    }

    /**
     * Returns the versions that lead to a commit, oldest first.
     *
     * @param scope the path of a file, or of a folder with a slash at its end; empty for all
     */
    static List<FileVersion> list(Repository repository, ObjectId head, String scope, ReadContext context)
            throws IOException {
        try (RevWalk commits = new RevWalk(repository)) {
            commits.sort(RevSort.TOPO);
            commits.sort(RevSort.REVERSE, true);
            commits.markStart(commits.parseCommit(head));
            VersionWalk walk = new VersionWalk(commits, scope, context);
            for (RevCommit commit = commits.next(); commit != null; commit = commits.next()) {
                walk.add(commit);
                commit.disposeBody();
            }
            walk.versions.sort(Comparator.comparing(version -> version.time().toInstant()));
            return walk.versions;
        }
    }

    private void add(RevCommit commit) throws IOException {
        Changes changes = changesOf(commit);
        PersonIdent author = commit.getAuthorIdent();
        if (author == null) {
            throw new IOException("commit " + commit.name() + " is damaged: it has no author");
        }
        OffsetDateTime time =
                author.getWhenAsInstant().atZone(author.getZoneId()).toOffsetDateTime();
        Optional<HubCommit> subject = HubCommit.parse(commit.getShortMessage());
        for (Written file : changes.sources()) {
            if (followMove(file, changes) || isRepeat(file, commit, time)) {
                continue;
            }
            Details.Recorded recorded = subject.filter(hub -> changes.sources().size() == 1 || hub.isAbout(file.path()))
                    .map(HubCommit::recorded)
                    .orElse(null);
            ObjectId readme = changes.readmesByFolder().get(PathNames.folder(file.path()));
            seenTexts.add(file.blob());
            latest.put(file.path(), versions.size());
            versions.add(new FileVersion(
                    file.path(), file.path(), file.blob(), commit.copy(), author.getName(), time, readme, recorded));
        }
    }

    /** A file that changes its ending changes its language, so that is a new version and not a move. */
    private boolean followMove(Written file, Changes changes) {
        Deque<String> origins = changes.removed().getOrDefault(file.blob(), new ArrayDeque<>());
        Optional<String> origin = origins.stream()
                .filter(path -> PathNames.ending(path).equals(PathNames.ending(file.path())))
                .findFirst();
        if (!file.isNew() || origin.isEmpty()) {
            return false;
        }
        origins.remove(origin.get());
        Integer place = latest.get(origin.get());
        if (place != null && versions.get(place).blob().equals(file.blob())) {
            versions.set(place, versions.get(place).movedTo(file.path()));
            latest.put(file.path(), place);
        }
        return true;
    }

    private boolean isRepeat(Written file, RevCommit commit, OffsetDateTime time) {
        Integer place = latest.get(file.path());
        return (place != null && versions.get(place).blob().equals(file.blob()))
                || (commit.getParentCount() > 1 && seenTexts.contains(file.blob()))
                || !seenWritings.add(new Writing(file.path(), file.blob(), time));
    }

    /** Returns what differs from every parent; anything else was written by an earlier commit. */
    private Changes changesOf(RevCommit commit) throws IOException {
        Changes changes = new Changes(new ArrayList<>(), new HashMap<>(), new HashMap<>());
        try (TreeWalk trees = new TreeWalk(commits.getObjectReader())) {
            trees.addTree(commit.getTree());
            for (RevCommit parent : commit.getParents()) {
                commits.parseHeaders(parent);
                trees.addTree(parent.getTree());
            }
            if (commit.getParentCount() == 0) {
                trees.addTree(new EmptyTreeIterator());
            }
            while (trees.next()) {
                if (differsFromAllParents(trees)) {
                    visit(trees, changes);
                }
            }
        }
        return changes;
    }

    private static boolean differsFromAllParents(TreeWalk trees) {
        for (int parent = 1; parent < trees.getTreeCount(); parent++) {
            if (trees.idEqual(0, parent) || (trees.getRawMode(0) == 0 && trees.getRawMode(parent) == 0)) {
                return false;
            }
        }
        return true;
    }

    private void visit(TreeWalk trees, Changes changes) throws IOException {
        String path = context.decoder().name(trees.getRawPath());
        if (trees.isSubtree()) {
            if (scope.startsWith(path + "/") || path.startsWith(scope)) {
                trees.enterSubtree();
            }
            return;
        }
        String scopeFolder = PathNames.folder(scope);
        FileKind kind = path.startsWith(scopeFolder)
                ? context.kindInTree(path.substring(scopeFolder.length()))
                : FileKind.OTHER;
        boolean inScope = scope.equals(scopeFolder) || scope.equals(path);
        if (kind == FileKind.README && isFile(trees, 0)) {
            changes.readmesByFolder().put(PathNames.folder(path), trees.getObjectId(0));
        } else if (kind == FileKind.SOURCE && inScope && isFile(trees, 0)) {
            changes.sources().add(new Written(path, trees.getObjectId(0), !isFile(trees, 1)));
        } else if (kind == FileKind.SOURCE && inScope && isFile(trees, 1)) {
            changes.removed()
                    .computeIfAbsent(trees.getObjectId(1), blob -> new ArrayDeque<>())
                    .add(path);
        }
    }

    private static boolean isFile(TreeWalk trees, int tree) {
        return (trees.getRawMode(tree) & FileMode.TYPE_MASK) == FileMode.TYPE_FILE;
    }
}
