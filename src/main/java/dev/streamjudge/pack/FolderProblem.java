package dev.streamjudge.pack;

import dev.streamjudge.io.HostException;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.FolderSnapshot;
import dev.streamjudge.pack.files.PreparedCache;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.format.ProblemFormat;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Statement;
import dev.streamjudge.problem.Trait;
import dev.streamjudge.problem.version.Fingerprint;
import dev.streamjudge.sandbox.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A problem that is read from a folder or a zip. Its files are looked at again each time that it is opened, so that an
 * edit takes effect at once.
 */
public final class FolderProblem implements Problem {
    private static final Duration TIME_TO_UNPACK = Duration.ofMinutes(5);

    /** {@code fault} is one that the problem's settings alone reveal. */
    private record Listing(Heading heading, @Nullable String fault) {}

    private final ProblemLocation location;
    private final Toolchains toolchains;
    private final PreparedCache cache;
    private final HeapShare heap;
    private volatile @Nullable Listing listing;
    private @Nullable FolderSnapshot lastSnapshot;
    private @Nullable Fingerprint fingerprint;

    FolderProblem(ProblemLocation location, Toolchains toolchains, PreparedCache cache, HeapShare heap) {
        this.location = location;
        this.toolchains = toolchains;
        this.cache = cache;
        this.heap = heap;
    }

    ProblemLocation location() {
        return location;
    }

    @Override
    public String id() {
        return location.id();
    }

    @Override
    public List<String> aliases() {
        return List.of();
    }

    @Override
    public List<String> knownNames() {
        return List.of(id());
    }

    @Override
    public Description description() {
        Heading heading = listing().heading();
        String title = heading.title().isEmpty() ? id() : heading.title();
        return new Description(id(), title, title, "", "", List.of(), heading.fileStem());
    }

    /** A statement that cannot be read is no reason to refuse the problem. */
    @Override
    public Statement statement() {
        try {
            return location.format().statement(location.path());
        } catch (IOException | BrokenProblemException | HostException e) {
            return Statement.NONE;
        }
    }

    @Override
    public Limits limits() {
        return listing().heading().limits();
    }

    @Override
    public String source() {
        return location.format().name() + " " + location.path();
    }

    @Override
    public Optional<Path> folder() {
        return Optional.of(location.path()).filter(Files::isDirectory);
    }

    @Override
    public boolean needsSandbox() {
        return true;
    }

    @Override
    public Set<Trait> traits() {
        return listing().heading().traits();
    }

    @Override
    public Optional<String> evidentFault() {
        if (listing().fault() != null) {
            return Optional.ofNullable(listing().fault());
        }
        try (PreparedFolder problem = open(unhashedSnapshot(), new Deadline(TIME_TO_UNPACK))) {
            problem.requireTools();
            return Optional.empty();
        } catch (BrokenProblemException e) {
            return Optional.of(e.getMessage());
        }
    }

    /** A listing should not read every test. Only a zip needs its hash to be opened, as it is unpacked under that. */
    private FolderSnapshot unhashedSnapshot() {
        try {
            return Files.isDirectory(location.path())
                    ? new FolderSnapshot(location.format().files(location.path()), Optional.empty(), "")
                    : snapshot(() -> {});
        } catch (IOException e) {
            throw FileTree.unreadable(e);
        }
    }

    @Override
    public Fingerprint fingerprint() {
        try {
            return fingerprintOf(snapshot(() -> {}));
        } catch (BrokenProblemException | HostException e) {
            return location.fingerprint("unreadable", listing().heading());
        }
    }

    /** Only its programs tell whether tests can be derived, and a replay asks this for every verdict. */
    private synchronized Fingerprint fingerprintOf(FolderSnapshot snapshot) {
        if (fingerprint == null || !fingerprint.tests().equals(snapshot.hash())) {
            try (PreparedFolder problem = open(snapshot, new Deadline(TIME_TO_UNPACK))) {
                fingerprint = problem.fingerprint();
            } catch (BrokenProblemException e) {
                return location.fingerprint(snapshot.hash(), listing().heading());
            }
        }
        return fingerprint;
    }

    @Override
    public PreparedProblem open(Duration allowed) {
        refuseIfAmbiguous();
        Deadline deadline = new Deadline(allowed);
        return open(snapshot(() -> ProgramPool.checkDeadline(toolchains, deadline)), deadline);
    }

    private PreparedFolder open(FolderSnapshot snapshot, Deadline deadline) {
        return location.format().open(location, new ProgramPool(toolchains, cache, heap, deadline, snapshot));
    }

    private synchronized FolderSnapshot snapshot(Runnable checkDeadline) {
        ProblemFormat format = location.format();
        FolderSnapshot snapshot;
        try {
            snapshot = FolderSnapshot.take(
                    format.files(location.path()), format.testlib(location), lastSnapshot, checkDeadline);
        } catch (IOException e) {
            throw FileTree.unreadable(e);
        }
        if (lastSnapshot != null && !snapshot.equals(lastSnapshot)) {
            listing = null;
        }
        lastSnapshot = snapshot;
        return snapshot;
    }

    private void refuseIfAmbiguous() {
        Path rival = location.rival();
        if (rival != null) {
            throw new BrokenProblemException("both " + location.top().relativize(location.path()) + " and "
                    + location.top().relativize(rival) + " have the id " + id() + "; rename one");
        }
    }

    private Listing listing() {
        Listing known = listing;
        if (known == null) {
            try {
                refuseIfAmbiguous();
                known = new Listing(location.format().heading(location.path()).with(location.defaults()), null);
            } catch (BrokenProblemException e) {
                known = new Listing(new Heading("", new Limits(Limits.DERIVED, 0), null), e.getMessage());
            }
            listing = known;
        }
        return known;
    }
}
