package dev.streamjudge.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.language.Toolchains;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Comparison;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.sandbox.Deadline;
import dev.streamjudge.io.HostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A problem that is read from a folder or a zip. Its files are looked at again for each session, so that an edit takes
 * effect at once, and a call outside a session gets one of its own.
 */
public final class FolderProblem implements Problem {
    private static final Duration TIME_FOR_ONE_CALL = Duration.ofMinutes(5);

    private interface Work<T, E extends Exception> {
        T with(Layout layout) throws E;
    }

    /** What a listing shows; {@code fault} is one that the problem's settings alone reveal. */
    private record Listing(Layout.Heading heading, @Nullable String fault) {}

    private final Place place;
    private final Toolchains toolchains;
    private final Store store;
    private final @Nullable Visit visit;
    private volatile @Nullable Listing listing;
    private volatile @Nullable Snapshot lastSnapshot;

    FolderProblem(Place place, Toolchains toolchains, Store store) {
        this(place, toolchains, store, null);
    }

    private FolderProblem(Place place, Toolchains toolchains, Store store, @Nullable Visit visit) {
        this.place = place;
        this.toolchains = toolchains;
        this.store = store;
        this.visit = visit;
    }

    @Override
    public String id() {
        return place.id();
    }

    @Override
    public List<String> aliases() {
        return List.of();
    }

    @Override
    public Optional<Path> location() {
        return Optional.of(place.path());
    }

    public String format() {
        return place.kind() == Place.Kind.GENERATOR_FOLDER ? "generator folder" : "ICPC package";
    }

    /** Returns why this cannot be judged, if its settings show that. Other faults show only as it is prepared. */
    public Optional<String> evidentFault() {
        return Optional.ofNullable(listing().fault());
    }

    @Override
    public Description description() {
        Layout.Heading heading =
                visit == null ? listing().heading() : visit.layout().heading();
        String title = heading.title().isEmpty() ? id() : heading.title();
        return new Description(id(), title, title, "", "", List.of(), heading.fileStem());
    }

    @Override
    public Limits limits() {
        return visit == null ? listing().heading().limits() : visit.layout().limits();
    }

    @Override
    public Session open(Duration allowed) {
        Visit opened = visit(allowed);
        return new Session(new FolderProblem(place, toolchains, store, opened), opened::close);
    }

    @Override
    public String fingerprint() {
        try {
            return (visit != null ? visit.snapshot() : snapshot(() -> {})).hash();
        } catch (BrokenProblemException | HostException e) {
            return "unreadable";
        }
    }

    @Override
    public String solve(String input) throws InvalidInputException {
        return with(layout -> layout.testFor(input.getBytes(UTF_8)).expected());
    }

    @Override
    public Comparison check(String input, String output) throws InvalidInputException {
        return with(layout -> {
            TestCase test = layout.testFor(input.getBytes(UTF_8));
            return HeapShare.holding(
                    HeapShare.of(test, output.length()), () -> layout.check(test, output.getBytes(UTF_8)));
        });
    }

    @Override
    public Comparison check(TestCase test, String output) {
        return check(test, output.getBytes(UTF_8));
    }

    @Override
    public Comparison check(TestCase test, byte[] output) {
        return with(layout -> layout.check(test, output));
    }

    @Override
    public boolean isSecret(String input) {
        return with(layout -> layout.isSecret(input.getBytes(UTF_8)));
    }

    @Override
    public Optional<String> objectionTo(String languageId, String source) {
        return with(layout -> layout.objectionTo(languageId, source));
    }

    @Override
    public List<String> suiteNotes(long seed) {
        return with(layout -> layout.suiteNotes(seed));
    }

    @Override
    public List<String> answerNotes() {
        return with(Layout::answerNotes);
    }

    @Override
    public List<String> generatorNames() {
        return with(Layout::generatorNames);
    }

    @Override
    public String generate(String generatorName, long seed) {
        return new String(generateBytes(generatorName, seed), UTF_8);
    }

    public byte[] generateBytes(String generatorName, long seed) {
        return with(layout -> layout.generate(generatorName, seed));
    }

    @Override
    public List<TestCase> suite(long seed) {
        return with(layout -> layout.suite(seed));
    }

    /** We know nothing of an input's structure, so the smallest failing test is as small as it gets. */
    @Override
    public TestCase shrink(TestCase failing, long seed, int maxRuns, Predicate<TestCase> fails) {
        return failing;
    }

    /** Returns an example that anybody may see. Nothing is run. */
    public Optional<TestCase> sample() {
        return with(Layout::sample);
    }

    public List<Solution> solutions() {
        return with(layout -> layout.solutions().stream()
                .map(bundled -> bundled.asSubmission(toolchains))
                .toList());
    }

    /** Prepares this and checks what grading takes on trust, but for the solutions. */
    public void audit(long seed, Duration allowed, Consumer<Remark> remarks) {
        try (Visit own = visit(allowed)) {
            own.layout().audit(seed, remarks);
        }
    }

    private <T, E extends Exception> T with(Work<T, E> work) throws E {
        if (visit == null) {
            try (Visit own = visit(TIME_FOR_ONE_CALL)) {
                return work.with(own.layout());
            }
        }
        try {
            return work.with(visit.layout());
        } catch (HostException e) {
            // A second try must not meet the box that failed.
            visit.close();
            throw e;
        }
    }

    private Visit visit(Duration allowed) {
        refuseIfAmbiguous();
        Deadline deadline = new Deadline(allowed);
        Snapshot snapshot = snapshot(() -> Bench.goOn(toolchains, deadline));
        return new Visit(place, snapshot, new Bench(toolchains, store, deadline, snapshot));
    }

    private synchronized Snapshot snapshot(Runnable goOn) {
        Snapshot snapshot = Snapshot.take(place, lastSnapshot, goOn);
        if (lastSnapshot != null && !snapshot.equals(lastSnapshot)) {
            listing = null;
        }
        lastSnapshot = snapshot;
        return snapshot;
    }

    private void refuseIfAmbiguous() {
        Path rival = place.rival();
        if (rival != null) {
            throw new BrokenProblemException("both " + place.top().relativize(place.path()) + " and "
                    + place.top().relativize(rival) + " have the id " + id() + "; rename one");
        }
    }

    private Listing listing() {
        Listing known = listing;
        if (known == null) {
            try {
                refuseIfAmbiguous();
                boolean generated = place.kind() == Place.Kind.GENERATOR_FOLDER;
                known = new Listing(
                        generated
                                ? Metadata.read(place).heading()
                                : IcpcConfig.read(place).heading(),
                        null);
            } catch (BrokenProblemException e) {
                known = new Listing(new Layout.Heading("", new Limits(Limits.DERIVED, 0), null), e.getMessage());
            }
            listing = known;
        }
        return known;
    }
}
