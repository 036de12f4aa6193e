package dev.streamjudge.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.stream.client.OutcomeReader;
import dev.streamjudge.stream.cluster.Cluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** A steady load of answers, programs and bad records. The key of each is its id, which begins with its right outcome. */
final class Traffic implements AutoCloseable {
    private static final Duration BETWEEN_RECORDS = Duration.ofMillis(100);
    private static final int RECORDS_PER_PROGRAM = 100;
    private static final int RECORDS_PER_BAD_ONE = 50;
    private static final String PROBLEM = "boj-9081";
    private static final Path PROGRAMS = Path.of("examples/programs", PROBLEM);
    private static final byte[][] BAD = {null, {'{'}, {(byte) 0xFF}, "{\"id\":\"only\"}".getBytes(UTF_8)};

    private final Cluster cluster;
    private final Editions editions;
    private final Producer<byte[], byte[]> producer;
    private final Map<String, Origin> acknowledged;
    private final AtomicInteger serial = new AtomicInteger();
    private final String rightProgram = Files.readString(PROGRAMS.resolve("next_word.cpp"));
    private final String wrongProgram = Files.readString(PROGRAMS.resolve("equal_letters.py"));
    private final CompletableFuture<Void> flowing;
    private volatile boolean closed;

    /** Starts sending, and puts each record's id and place in {@code acknowledged} once Kafka has taken it. */
    Traffic(Cluster cluster, Map<String, Origin> acknowledged, Editions editions) throws IOException {
        this.editions = editions;
        this.cluster = cluster;
        this.acknowledged = acknowledged;
        producer = cluster.newProducer(Map.of());
        flowing = CompletableFuture.runAsync(this::flow, task -> new Thread(task, "traffic").start());
    }

    private void flow() {
        for (int count = 0; !closed; count++) {
            if (count % RECORDS_PER_PROGRAM == 0) {
                sendProgram(count / RECORDS_PER_PROGRAM % 8 == 0);
                sendBulkProgram();
            } else if (count % RECORDS_PER_BAD_ONE == 0) {
                send(null, id(Tally.REJECTED), BAD[count / RECORDS_PER_BAD_ONE % BAD.length]);
            } else {
                sendAnswer(null, count % 3 != 0);
            }
            LockSupport.parkNanos(BETWEEN_RECORDS.toNanos());
        }
    }

    /** Sends a program to each slow lane, and an answer to each partition and so through each grader, and waits until all have their verdicts. */
    void probe(Runnable meanwhile) {
        try (OutcomeReader reader = cluster.insist(() -> OutcomeReader.fromNow(cluster))) {
            Set<String> awaited = producer.partitionsFor(cluster.topics().submissions()).stream()
                    .map(partition -> sendAnswer(partition.partition(), true))
                    .collect(Collectors.toCollection(HashSet::new));
            awaited.add(sendProgram(false));
            awaited.add(sendBulkProgram());
            Events.until("verdicts on every partition", () -> {
                meanwhile.run();
                for (Outcome outcome : reader.poll(Duration.ofMillis(100))) {
                    if (outcome instanceof Verdict verdict) {
                        awaited.remove(verdict.id());
                    }
                }
                return awaited.isEmpty();
            });
        }
    }

    private String id(String outcome) {
        return outcome + " #" + serial.incrementAndGet();
    }

    private String sendProgram(boolean right) {
        String id = id(right ? "AC" : "WA");
        Submission program = right
                ? Judges.program(id, PROBLEM, "cpp", rightProgram)
                : Judges.program(id, PROBLEM, "cpython", wrongProgram);
        send(null, id, SubmissionJson.write(program));
        return id;
    }

    private String sendBulkProgram() {
        String id = id("AC");
        Submission program = Judges.program(id, Editions.PROBLEM, "cpython", editions.program());
        send(null, id, SubmissionJson.write(program.withPriority("bulk")));
        return id;
    }

    private String sendAnswer(Integer partition, boolean right) {
        String id = id(right ? "AC" : "WA");
        send(partition, id, SubmissionJson.write(Judges.answer(id, PROBLEM, "1 AB", right ? "BA" : "AB")));
        return id;
    }

    private void send(Integer partition, String id, byte[] value) {
        var record = new ProducerRecord<>(cluster.topics().submissions(), partition, id.getBytes(UTF_8), value);
        var unused = producer.send(record, (place, failure) -> {
            if (failure == null) {
                acknowledged.put(id, new Origin(place.topic(), place.partition(), place.offset()));
            }
        });
    }

    /** Stops, once all that was sent has been stored. */
    @Override
    public void close() {
        closed = true;
        flowing.join();
        producer.close(Duration.ofMinutes(1));
    }
}
