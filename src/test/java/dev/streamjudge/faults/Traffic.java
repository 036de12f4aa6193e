package dev.streamjudge.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.stream.client.OutcomeFeed;
import dev.streamjudge.stream.cluster.Cluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Sends records whose right outcomes are known, and checks the outcomes against them. */
final class Traffic implements AutoCloseable {
    private static final String REJECTED = "rejected";
    private static final Path PROGRAMS = Path.of("examples/programs/boj-9081");

    private record Sent(Future<RecordMetadata> receipt, String outcome) {
        Origin origin() {
            try {
                RecordMetadata place = receipt.get();
                return new Origin(place.topic(), place.partition(), place.offset());
            } catch (ExecutionException | InterruptedException e) {
                throw new AssertionError("a record was not stored", e);
            }
        }
    }

    /** What the topics hold at the end, against what was sent. */
    record Tally(int sent, long lost, long doubled, long wrong) {}

    private final KafkaProducer<String, byte[]> producer;
    private final Queue<Sent> sent = new ConcurrentLinkedQueue<>();
    private final Set<Origin> arrived = ConcurrentHashMap.newKeySet();
    private final OutcomeFeed feed;
    private final Cluster cluster;
    private final String rightProgram = Files.readString(PROGRAMS.resolve("next_word.cpp"));
    private final String wrongProgram = Files.readString(PROGRAMS.resolve("equal_letters.py"));

    Traffic(Cluster cluster) throws IOException {
        this.cluster = cluster;
        producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", cluster.bootstrapServer(), "delivery.timeout.ms", 600_000),
                new StringSerializer(),
                new ByteArraySerializer());
        feed = new OutcomeFeed(cluster, Integer.MAX_VALUE, outcome -> arrived.add(outcome.origin()));
    }

    /** Sends answers to every partition, with the programs and a bad record for each hundred spread among them. */
    void send(int answers, int programs, Duration over) {
        int partitions = partitions();
        for (int i = 0; i < answers; i++) {
            boolean right = i % 3 != 0;
            send(i % partitions, Judges.answer("a" + i, "boj-9081", "1 AB", right ? "BA" : "AB"), right ? "AC" : "WA");
            if ((i + 1L) * programs / answers > (long) i * programs / answers) {
                right = sent.size() % 3 == 0;
                send(
                        i % partitions,
                        Judges.program(
                                "p" + i, "boj-9081", right ? "cpp" : "python", right ? rightProgram : wrongProgram),
                        right ? "AC" : "WA");
            }
            if (i % 100 == 0) {
                byte[][] bad = {null, {'{'}, {(byte) 0xFF}, "{\"id\":\"only\"}".getBytes(UTF_8)};
                send(i % partitions, bad[i / 100 % bad.length], REJECTED);
            }
            LockSupport.parkNanos(over.toNanos() / answers);
        }
    }

    /** Sends an answer to each partition, and so through each grader, and returns once all have their verdicts. */
    void probe() {
        List<Origin> probes = IntStream.range(0, partitions())
                .mapToObj(partition -> send(partition, Judges.answer("probe", "boj-9081", "1 AB", "BA"), "AC"))
                .toList()
                .stream()
                .map(Sent::origin)
                .toList();
        Events.until("verdicts on every partition", () -> arrived.containsAll(probes));
    }

    /** Waits while outcomes are missing and still arriving. */
    void awaitAll() {
        List<Origin> all = sent.stream().map(Sent::origin).toList();
        while (!arrived.containsAll(all)) {
            int before = arrived.size();
            Events.until(
                    "the other " + (all.size() - before) + " outcomes",
                    () -> arrived.size() > before || arrived.containsAll(all));
        }
    }

    Tally tally() {
        Map<Origin, List<String>> outcomes = Events.outcomes(cluster).stream()
                .collect(Collectors.groupingBy(
                        Outcome::origin,
                        Collectors.mapping(
                                outcome -> outcome instanceof Verdict verdict
                                        ? verdict.code().name()
                                        : REJECTED,
                                Collectors.toList())));
        long lost = sent.stream()
                .filter(record -> !outcomes.containsKey(record.origin()))
                .count();
        long wrong = sent.stream()
                .filter(record -> !outcomes.getOrDefault(record.origin(), List.of()).stream()
                        .allMatch(record.outcome()::equals))
                .count();
        long total = outcomes.values().stream().mapToLong(List::size).sum();
        return new Tally(sent.size(), lost, total - (sent.size() - lost), wrong);
    }

    private int partitions() {
        return producer.partitionsFor(cluster.topics().submissions()).size();
    }

    private Sent send(int partition, Submission submission, String outcome) {
        return send(partition, SubmissionJson.write(submission), outcome);
    }

    private Sent send(int partition, byte[] value, String outcome) {
        Sent record = new Sent(
                producer.send(new ProducerRecord<>(cluster.topics().submissions(), partition, "boj-9081", value)),
                outcome);
        sent.add(record);
        return record;
    }

    @Override
    public void close() {
        feed.close();
        producer.close(Duration.ZERO);
    }
}
