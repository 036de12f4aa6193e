package dev.streamjudge.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.broker.TemporaryFolder;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Two graders and a broker, as real processes on loopback, which are killed while records flow. See bin/faults.
 *
 * @param round the time from one fault to the next, over which a share of the records is spread
 */
public record FaultRun(int answers, int programs, int kills, Duration round) {
    private static final Duration PROMISED_RECOVERY = Duration.ofSeconds(5);

    /** What came of it; {@code recoveries} go from the start of each killed grader to verdicts on every partition. */
    record Result(Traffic.Tally tally, List<Duration> recoveries) {}

    public static void main(String[] arguments) throws IOException {
        FaultRun run = new FaultRun(
                20_000, 300, 10, Duration.ofSeconds(arguments.length == 0 ? 15 : Long.parseLong(arguments[0])));
        Result result;
        try (TemporaryFolder folder = new TemporaryFolder()) {
            result = run.in(folder.path());
        }
        System.out.println(run + ": " + result.tally());
        System.out.println("ms from a killed grader's start to verdicts on every partition: "
                + result.recoveries().stream().map(Duration::toMillis).toList());
        boolean kept = result.tally().equals(new Traffic.Tally(result.tally().sent(), 0, 0, 0))
                && Collections.max(result.recoveries()).compareTo(PROMISED_RECOVERY) <= 0;
        System.exit(kept ? 0 : 1);
    }

    Result in(Path folder) throws IOException {
        int port = Cli.freePort();
        try (Cli brokers = new Cli(Files.createDirectory(folder.resolve("broker")), BrokerProcess.launcher());
                Cli graders = new Cli(folder)
                        .with("STREAMJUDGE_BOOTSTRAP_SERVER", "127.0.0.1:" + port)
                        .with("STREAMJUDGE_HTTP_PORT", "0")
                        .with("STREAMJUDGE_THREADS", "1")) {
            Cli.Run broker = brokers.start("log", port);
            broker.awaitError("listening");
            Cli.Run[] pair = {
                graders.start("serve", "--worker-name", "g0"), graders.start("serve", "--worker-name", "g1")
            };
            Stream.of(pair).forEach(FaultRun::awaitGrading);

            try (Cluster cluster = new Cluster("127.0.0.1:" + port, Map.of(), new Topics(""));
                    Traffic traffic = new Traffic(cluster)) {
                List<Duration> recoveries = new ArrayList<>();
                for (int kill = 0; kill < kills; kill++) {
                    CompletableFuture<Void> flowing = sendRound(traffic);
                    pair[kill % 2].kill();
                    long start = System.nanoTime();
                    pair[kill % 2] = graders.start("serve", "--worker-name", "g" + kill % 2);
                    traffic.probe();
                    recoveries.add(Duration.ofNanos(System.nanoTime() - start));
                    awaitGrading(pair[kill % 2]);
                    flowing.join();
                }

                Cli.Run third = graders.start("serve", "--worker-name", "g2");
                sendRound(traffic).join();
                awaitGrading(third);
                CompletableFuture<Void> flowing = sendRound(traffic);
                third.process().destroy();
                flowing.join();

                flowing = sendRound(traffic);
                broker.kill();
                brokers.start("log", port).awaitError("listening");
                flowing.join();

                traffic.awaitAll();
                for (Cli.Run grader : pair) {
                    assertThat(grader.process().isAlive()).as(grader.err()).isTrue();
                    grader.process().destroy();
                    grader.status();
                }
                return new Result(traffic.tally(), recoveries);
            }
        }
    }

    /** Starts one round's share of the records, and returns in the midst of it. */
    private CompletableFuture<Void> sendRound(Traffic traffic) {
        int rounds = kills + 3;
        CompletableFuture<Void> flowing = CompletableFuture.runAsync(
                () -> traffic.send((answers + rounds - 1) / rounds, (programs + rounds - 1) / rounds, round),
                task -> new Thread(task).start());
        LockSupport.parkNanos(round.toNanos() / 3);
        return flowing;
    }

    private static void awaitGrading(Cli.Run grader) {
        grader.awaitError("fast lane is grading");
        grader.awaitError("slow lane is grading");
    }
}
