package dev.streamjudge.cli.problems;

import dev.streamjudge.broker.TemporaryFolder;
import dev.streamjudge.cli.options.CheckOptions;
import dev.streamjudge.cli.options.DataOptions;
import dev.streamjudge.cli.options.KafkaOptions;
import dev.streamjudge.cli.options.ProblemOptions;
import dev.streamjudge.cli.options.UsageException;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.io.Resources;
import dev.streamjudge.pack.BundleWriter;
import dev.streamjudge.pack.FolderProblem;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.setup.JudgeFactory;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.publish.Manifest;
import dev.streamjudge.stream.publish.ProblemPublisher;
import dev.streamjudge.stream.topology.OptionalTopic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.codec.digest.DigestUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
        name = "publish",
        description = {
            "Check problems, and give them to every grader of a cluster or data folder.",
            "If any has a fault, none is published, and the exit status is 1."
        })
final class PublishCommand implements Callable<Integer> {
    /** A problem as it was packed, which is what is checked, whatever happens to its folder meanwhile. */
    private record PackedProblem(Problem problem, Path bundle) {}

    @Spec
    private CommandSpec command;

    @ParentCommand
    private ProblemsCommand parent;

    @Parameters(paramLabel = "DIR", description = "Folders or zips, read as by --problems.")
    private List<Path> paths = List.of();

    @Option(names = "--skip-check", description = "Run none of the problems' programs first.")
    private boolean skipCheck;

    @Mixin
    private DataOptions data;

    @Mixin
    private KafkaOptions kafka;

    @Mixin
    private ProblemOptions options;

    @Mixin
    private CheckOptions checking;

    @Override
    public Integer call() throws IOException {
        ClusterLocation location = DataOptions.cluster(kafka, command)
                .orElseGet(() -> new ClusterLocation.AnyFolder(data.folder(), kafka.topics(), Console::say));
        JudgeFactory factory = options.factory(Sandbox.bubblewrap(Console::warn), parent.options());
        List<FolderProblem> problems = chosen(factory);
        try (Resources resources = new Resources()) {
            Cluster cluster = location.connect(resources);

            ProblemPublisher publisher = resources.add(() -> new ProblemPublisher(cluster));
            Path scratch = resources.add(TemporaryFolder::new).path();
            List<PackedProblem> changed = new ArrayList<>();
            int faulty = 0;
            for (FolderProblem problem : problems) {
                Path bundle = Files.createTempFile(scratch, "bundle", "");
                try {
                    Optional<Problem> packed = pack(problem, bundle, factory, publisher);
                    packed.ifPresent(copy -> changed.add(new PackedProblem(copy, bundle)));
                    if (packed.isPresent()
                            && !skipCheck
                            && !CheckCommand.passes(packed.get(), problem.source(), factory, checking.settings())) {
                        faulty++;
                    }
                } catch (BrokenProblemException e) {
                    Console.printLine(problem.id() + " cannot be judged: " + e.getMessage());
                    faulty++;
                }
            }
            if (faulty > 0) {
                Console.say("nothing was published; problems with faults: " + faulty + " of " + problems.size());
                return ExitStatus.FAULTY_ROWS;
            }
            publish(changed, publisher);
            Console.say("published to " + cluster.topics().nameOf(OptionalTopic.PROBLEMS) + ": " + changed.size()
                    + ", unchanged: " + (problems.size() - changed.size()));
            return ExitStatus.DONE;
        }
    }

    private List<FolderProblem> chosen(JudgeFactory factory) throws IOException {
        List<Path> named = paths.isEmpty() ? options.folders() : paths;
        if (named.isEmpty()) {
            throw new UsageException("name a folder or zip of problems to publish");
        }
        Problems builtIn = options.hasBuiltIn() ? JudgeFactory.builtInProblems() : new Problems(List.of());
        Map<String, FolderProblem> byId = new LinkedHashMap<>();
        for (FolderProblem problem : factory.foldersIn(named.stream().distinct().toList())) {
            FolderProblem rival = byId.putIfAbsent(ProblemIds.normalize(problem.id()), problem);
            if (rival != null && !rival.source().equals(problem.source())) {
                throw new UsageException(
                        "both the " + rival.source() + " and the " + problem.source() + " have the id " + problem.id());
            }
        }
        List<String> taken = byId.keySet().stream()
                .filter(id -> builtIn.find(id).isPresent())
                .toList();
        String why = "graders keep their built-in " + String.join(", ", taken)
                + "; for graders with --no-built-in, give that option here too";
        byId.keySet().removeAll(taken);
        if (byId.isEmpty()) {
            throw new UsageException("nothing to publish, as " + why);
        } else if (!taken.isEmpty()) {
            Console.warn("some are left out, as " + why);
        }
        return List.copyOf(byId.values());
    }

    /** Writes a problem's bundle and opens that, unless it is published already. */
    private static Optional<Problem> pack(
            FolderProblem problem, Path bundle, JudgeFactory factory, ProblemPublisher publisher) throws IOException {
        problem.evidentFault().ifPresent(fault -> {
            throw new BrokenProblemException(fault);
        });
        BundleWriter.write(problem, bundle);
        String sha256 = new DigestUtils("SHA-256").digestAsHex(bundle);
        if (publisher.isPublished(problem.id(), sha256)) {
            return Optional.empty();
        }
        Problem packed = factory.bundles().open(sha256, out -> Files.copy(bundle, out));
        if (!packed.fingerprint().equals(problem.fingerprint())
                || !packed.limits().equals(problem.limits())) {
            throw new BrokenProblemException("its files changed while they were being packed");
        }
        return Optional.of(packed);
    }

    private static void publish(List<PackedProblem> changed, ProblemPublisher publisher) throws IOException {
        List<Manifest> manifests = new ArrayList<>();
        for (PackedProblem packed : changed) {
            manifests.add(Manifest.of(packed.problem(), publisher.store(packed.bundle())));
        }
        publisher.publish(manifests);
        for (Manifest manifest : manifests) {
            Console.printLine("published " + manifest.id());
        }
    }
}
