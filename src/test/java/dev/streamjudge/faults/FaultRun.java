package dev.streamjudge.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.broker.TemporaryFolder;
import dev.streamjudge.event.Origin;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.Patience;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Inflicts seeded faults on real processes while records flow, and then checks every outcome. */
@Command(name = "bin/faults", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class FaultRun implements Callable<Integer> {
    @Option(names = "--on-folder", paramLabel = "N", description = "Faults of a service with an embedded broker.")
    private int onFolder = 60;

    @Option(names = "--on-cluster", paramLabel = "N", description = "Faults of two graders and three brokers.")
    private int onCluster = 240;

    @Option(names = "--seed", paramLabel = "N", description = "Decides the faults' order, victims and lengths.")
    private long seed = 1;

    @Parameters(arity = "0..1", paramLabel = "SECONDS", description = "The longest calm before a fault.")
    private int calmSeconds = 1;

    @Option(names = "--disk", hidden = true, required = true)
    private Path disk;

    @Option(names = "--keep", paramLabel = "DIR", description = "Leave the processes' output in this folder.")
    private Path keep;

    private final Map<String, Origin> acknowledged = new ConcurrentHashMap<>();
    private final Map<String, List<Long>> recoveryMillis = new TreeMap<>();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new FaultRun()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        boolean sound = true;
        try (TemporaryFolder temporary = new TemporaryFolder()) {
            Path folder = keep == null ? temporary.path() : keep.toAbsolutePath();
            if (onFolder > 0) {
                sound &= play(new FolderScene(folder.resolve("folder"), disk, this::excuseTorn), onFolder, folder);
            }
            if (onCluster > 0) {
                sound &= play(new ClusterScene(folder.resolve("cluster")), onCluster, folder);
            }
        }
        return sound ? 0 : 1;
    }

    /** Nothing can bring back a submission that the disk has lost. */
    private void excuseTorn(int partition, long end) {
        acknowledged.values().removeIf(origin -> origin.partition() == partition && origin.offset() >= end);
    }

    private boolean play(Scene scene, int faults, Path folder) throws IOException {
        acknowledged.clear();
        recoveryMillis.clear();
        try (scene;
                Cluster cluster = new Cluster(scene.bootstrapServer(), Map.of(), new Topics(""), Patience.OWN_BROKER)) {
            Editions editions = new Editions(scene, folder);
            try (Traffic traffic = new Traffic(cluster, acknowledged, editions)) {
                traffic.probe(() -> requireRunning(scene));
                inflict(scene, scene.faults(cluster, editions), faults, traffic);
            }
            Cli.Run audit = auditOnceIdle(scene);
            Tally tally = Tally.of(cluster, acknowledged);
            scene.receiver()
                    .ifPresent(receiver ->
                            Events.until("the webhook", () -> receiver.taken().size() == tally.submissions()));
            recoveryMillis.forEach((fault, times) -> System.out.printf(
                    "%s, %d times: new verdicts after %d ms in the median, and %d at most%n",
                    fault,
                    times.size(),
                    times.stream().sorted().toList().get(times.size() / 2),
                    Collections.max(times)));
            System.out.println("audit: " + audit.out() + audit.err() + tally);
            return audit.status() == 0 && tally.isSound();
        }
    }

    /** Deals the kinds like cards, so that even a short run has each of them. */
    private void inflict(Scene scene, List<Scene.Fault> kinds, int faults, Traffic traffic) throws IOException {
        Random random = new Random(seed);
        List<Scene.Fault> deck = new ArrayList<>(kinds);
        for (int count = 0; count < faults; count++) {
            if (count % deck.size() == 0) {
                Collections.shuffle(deck, random);
            }
            Scene.Fault fault = deck.get(count % deck.size());
            Scene.sleep(random, Duration.ofSeconds(calmSeconds));
            System.err.printf("%tT %d of %d: %s%n", System.currentTimeMillis(), count + 1, faults, fault.name());
            long start = System.nanoTime();
            fault.harm().inflict(new Random(random.nextLong()));
            traffic.probe(() -> requireRunning(scene));
            recoveryMillis
                    .computeIfAbsent(fault.name(), first -> new ArrayList<>())
                    .add(Duration.ofNanos(System.nanoTime() - start).toMillis());
        }
    }

    private static Cli.Run auditOnceIdle(Scene scene) throws IOException {
        Cli.Run audit = audit(scene);
        long lastProgress = System.nanoTime();
        while (audit.status() == 0 && !audit.out().contains(" 0 waiting")) {
            requireRunning(scene);
            String before = audit.out();
            audit = audit(scene);
            lastProgress = audit.out().equals(before) ? lastProgress : System.nanoTime();
            assertThat(Duration.ofNanos(System.nanoTime() - lastProgress))
                    .as("the time without progress at %s", before)
                    .isLessThan(Duration.ofMinutes(3));
        }
        return audit;
    }

    private static Cli.Run audit(Scene scene) throws IOException {
        Cli.Run audit = scene.command("audit");
        audit.status();
        return audit;
    }

    private static void requireRunning(Scene scene) {
        for (Cli.Run run : scene.processes()) {
            assertThat(run.process().isAlive())
                    .as(() -> "a process ended by itself: " + run.err())
                    .isTrue();
        }
    }
}
