package dev.streamjudge.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.Judges;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.cluster.Patience;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.Topics;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** {@code audit} in a small heap, and a restart after {@code kill -9}, each on a short history and on a long one. */
final class AuditBench {
    private static final int AT_ONCE = 500_000;
    private static final int ROUNDS = 10;
    private static final String SERVING = "Kafka at ([\\d.:]+)";

    private record Costs(double auditSeconds, double auditMb, double restartSeconds) {}

    private final Path folder;
    private final Cli service;
    private Cli.Run serve;
    private long sent;

    private AuditBench(Path folder, Cli service) throws Exception {
        this.folder = folder;
        this.service = service;
        serve = serve();
    }

    static void onLongHistory(Path folder) throws Exception {

        try (Cli service = new Cli(folder).with("JAVA_OPTS", "-Xmx512m")) {
            AuditBench bench = new AuditBench(folder, service);
            bench.grade(AT_ONCE);
            Costs few = bench.measure(AT_ONCE);
            bench.grade(AT_ONCE * (ROUNDS - 1));
            Costs many = bench.measure(AT_ONCE * ROUNDS);
            Figures.alone("audit of 5,000,000 in a 64 MB heap", many.auditSeconds(), "s");
            Figures.compared("its peak memory, against 500,000", many.auditMb(), few.auditMb(), "MB");
            Figures.compared(
                    "restart after kill -9, against 500,000", many.restartSeconds(), few.restartSeconds(), "s");
        }
    }

    private Cli.Run serve() throws Exception {
        Cli.Run run = service.start("serve", "--data", "data", "--kafka-port", 0, "--http-port", 0);
        run.awaitError(SERVING);
        return run;
    }

    private String kafka() {
        return serve.awaitError(SERVING).group(1);
    }

    /** Returns once the answers have their verdicts, and the folder has had time for a checkpoint. */
    private void grade(int answers) throws Exception {
        byte[] answer = SubmissionJson.write(Judges.answer("a", "boj-9081", "1 AB", "BA"));
        try (Cluster cluster = new Cluster(kafka(), Map.of(), new Topics(""), Patience.OWN_BROKER);
                SubmissionSender sender = new SubmissionSender(cluster)) {
            for (int number = 0; number < answers; number++) {
                var unused = sender.send(null, answer, Map.of());
            }
            sender.flush();
            sent += answers;
            String group = Lanes.FAST.applicationId(cluster.topics());
            while (Offsets.committed(cluster, group).values().stream()
                            .mapToLong(Long::longValue)
                            .sum()
                    < sent) {
                assertThat(serve.process().isAlive()).as(serve.err()).isTrue();
                Thread.sleep(500);
            }
            Thread.sleep(5000);
        }
    }

    private Costs measure(int records) throws Exception {
        double peakMb = 0;
        long start = System.nanoTime();
        try (Cli small =
                new Cli(Files.createTempDirectory(folder, "audit")).with("JAVA_OPTS", "-Xms64m -Xmx64m -Xmn24m")) {
            Cli.Run audit = small.start("audit", "--bootstrap-server", kafka());
            while (!audit.process().waitFor(50, TimeUnit.MILLISECONDS)) {
                peakMb = Math.max(peakMb, BulkBench.memoryMb(audit.process(), "VmHWM"));
            }
            assertThat(audit.out()).as(audit.err()).startsWith(records + " with one outcome, 0 waiting, 0 with none");
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        serve.kill();
        return new Costs(seconds, peakMb, Figures.seconds(() -> serve = serve()));
    }
}
