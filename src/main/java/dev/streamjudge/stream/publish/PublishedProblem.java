package dev.streamjudge.stream.publish;

import dev.streamjudge.io.HostException;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.ProblemBundles;
import dev.streamjudge.problem.Statement;
import dev.streamjudge.problem.Trait;
import dev.streamjudge.problem.version.Fingerprint;
import dev.streamjudge.stream.cluster.Cluster;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A problem that is listed from its manifest. Its bundle is fetched only when more is asked of it. */
final class PublishedProblem implements Problem {
    private final Manifest manifest;
    private final Cluster cluster;
    private final ProblemBundles bundles;

    PublishedProblem(Manifest manifest, Cluster cluster, ProblemBundles bundles) {
        this.manifest = manifest;
        this.cluster = cluster;
        this.bundles = bundles;
    }

    @Override
    public Description description() {
        return new Description(
                manifest.id(), manifest.title(), manifest.title(), "", "", List.of(), manifest.fileStem());
    }

    @Override
    public List<String> knownNames() {
        return List.of(manifest.id());
    }

    @Override
    public Limits limits() {
        return manifest.limits();
    }

    @Override
    public String source() {
        return "published " + manifest.publishedAt();
    }

    @Override
    public boolean needsSandbox() {
        return true;
    }

    @Override
    public Set<Trait> traits() {
        return Stream.of(Trait.values())
                .filter(trait -> manifest.traits().contains(trait.name()))
                .collect(Collectors.toSet());
    }

    @Override
    public Fingerprint fingerprint() {
        try {
            return unpacked().fingerprint();
        } catch (BrokenProblemException | HostException e) {
            return new Fingerprint(manifest.id(), "unreadable", "");
        }
    }

    @Override
    public Statement statement() {
        try {
            return unpacked().statement();
        } catch (BrokenProblemException | HostException e) {
            return Statement.NONE;
        }
    }

    @Override
    public void fetch() {
        unpacked();
    }

    @Override
    public PreparedProblem open(Duration allowed) {
        return unpacked().open(allowed);
    }

    private Problem unpacked() {
        StoredBundle bundle = manifest.bundle();
        return cluster.insist(() -> bundles.open(bundle.sha256() + " " + bundle.key(), out -> {
            if (!bundle.copyTo(cluster, out)) {
                throw new BrokenProblemException(
                        "the topic " + StoredBundle.topic(cluster) + " has lost some of its files; publish it again");
            }
        }));
    }
}
