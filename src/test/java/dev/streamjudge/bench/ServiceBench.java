package dev.streamjudge.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.stream.client.OutcomeCursor;
import dev.streamjudge.stream.client.OutcomeFeed;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.topology.Topics;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** {@code serve} with its own broker for ten minutes: 1,000 answers a second, while programs never run out. */
final class ServiceBench {
    private static final int MINUTES = Integer.getInteger("minutes", 10);
    private static final int PER_MINUTE = 60_000;
    private static final int WARM_UP = PER_MINUTE;
    private static final int WAITING_PROGRAMS = 300;

    private final long[] sentAt = new long[WARM_UP + MINUTES * PER_MINUTE];
    private final double[] latencyMs = new double[sentAt.length];
    private final AtomicInteger answered = new AtomicInteger();
    private final AtomicInteger programsDone = new AtomicInteger();

    private ServiceBench() {}

    static void latencyAndMemory(Path folder) throws Exception {
        try (Cli cli = new Cli(folder)) {
            Cli.Run serve = cli.start("serve", "--data", "data", "--kafka-port", 0, "--http-port", 0);
            new ServiceBench().run(serve.awaitError("Kafka at ([\\d.:]+)").group(1), serve.process());
        }
    }

    private void run(String kafka, Process serve) throws Exception {
        SmallAnswers answers = new SmallAnswers();
        String program = Files.readString(Path.of("examples/programs/boj-9081/next_word.cpp"));
        List<Long> memoryMb = new ArrayList<>();
        try (Cluster cluster = new Cluster(kafka, Map.of(), new Topics(""));
                SubmissionSender sender = new SubmissionSender(cluster);
                OutcomeFeed feed =
                        new OutcomeFeed(cluster, 0, new OutcomeCursor(), outcome -> arrived((Verdict) outcome))) {
            long start = System.nanoTime();
            int programs = 0;
            for (int number = 0; number < sentAt.length; number++) {
                // Latency counts from when a record was due, so that a stall of the sender cannot hide any.
                sentAt[number] = start + number * 1_000_000L;
                LockSupport.parkNanos(sentAt[number] - System.nanoTime());
                send(sender, answers.get(number));
                for (; programs < programsDone.get() + WAITING_PROGRAMS; programs++) {
                    send(sender, Judges.program("p", "boj-9081", "cpp", program + "// " + programs));
                }
                if (number >= WARM_UP && (number + 1 - WARM_UP) % PER_MINUTE == 0) {
                    memoryMb.add(Math.round(BulkBench.memoryMb(serve, "VmRSS")));
                }
            }
            Events.until(
                    "the last answers",
                    () -> answered.get() == sentAt.length || feed.failure().isDone());
            assertThat(answered).hasValue(sentAt.length);
        }
        double[] sorted =
                Arrays.stream(latencyMs, WARM_UP, latencyMs.length).sorted().toArray();
        Figures.alone("produce to verdict, median", sorted[sorted.length / 2], "ms");
        Figures.alone("produce to verdict, 99th percentile", sorted[sorted.length / 100 * 99], "ms");
        Figures.alone("produce to verdict, longest", sorted[sorted.length - 1], "ms");
        Figures.alone("C++ programs graded meanwhile", programsDone.get(), "");
        Figures.alone(
                "longest in the minute before, from a cold start",
                Arrays.stream(latencyMs, 0, WARM_UP).max().orElseThrow(),
                "ms");
        System.out.println("resident MB of serve after each minute: " + memoryMb);
    }

    private static void send(SubmissionSender sender, Submission submission) {
        var unused = sender.send(submission.problem(), SubmissionJson.write(submission), Map.of());
    }

    private void arrived(Verdict verdict) {
        if (verdict.id().equals("p")) {
            assertThat(verdict.code()).isEqualTo(VerdictCode.AC);
            programsDone.incrementAndGet();
        } else {
            int number = Integer.parseInt(verdict.id().substring(1));
            latencyMs[number] = (System.nanoTime() - sentAt[number]) / 1e6;
            answered.incrementAndGet();
        }
    }
}
