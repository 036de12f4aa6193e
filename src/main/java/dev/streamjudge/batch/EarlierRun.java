package dev.streamjudge.batch;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.stream.client.OriginSet;
import dev.streamjudge.stream.client.OutcomeReader;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.TopicAccess;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * A run that is being resumed. The submissions topic itself says what it sent, since no file could know that after a kill.
 * Items are recognised by their content, so one that has changed since is sent anew.
 */
public final class EarlierRun implements JobRun, AutoCloseable {
    /** How far a grader's clock may be behind that of the host on which the run began. */
    private static final Duration CLOCK_SLACK = Duration.ofDays(1);

    private final String name;
    private final long startMillis;
    private final Map<UUID, Queue<Origin>> unclaimed = new HashMap<>();

    private final OriginSet origins = new OriginSet();
    private final OutcomeSpool outcomes = new OutcomeSpool();
    private long sent;

    private EarlierRun(String prefix, long startMillis) {
        this.name = prefix + startMillis;
        this.startMillis = startMillis;
    }

    /** Finds the latest run of these paths. */
    public static Optional<EarlierRun> find(Cluster cluster, List<Path> inputs) {
        TopicAccess.requireHistory(cluster);
        String prefix = JobRun.prefixFor(inputs);
        EarlierRun latest = null;
        try (TopicScan scan = new TopicScan(cluster, cluster.topics().submissions())) {
            for (ScannedRecord record = scan.next(); record != null; record = scan.next()) {
                long start = record.header(HEADER)
                        .filter(name -> name.startsWith(prefix))
                        .map(name -> name.substring(prefix.length()))
                        .filter(millis -> millis.matches("\\d{1,18}"))
                        .map(Long::parseLong)
                        .orElse(0L);
                if (start > (latest == null ? 0 : latest.startMillis)) {
                    latest = new EarlierRun(prefix, start);
                }
                if (latest != null && start == latest.startMillis) {
                    latest.add(record);
                }
            }
        }
        return Optional.ofNullable(latest);
    }

    private void add(ScannedRecord record) {
        record.submission().ifPresent(submission -> {
            unclaimed
                    .computeIfAbsent(contentOf(submission), first -> new ArrayDeque<>(1))
                    .add(record.origin());
            origins.add(record.origin());
            sent++;
        });
    }

    private static UUID contentOf(Submission submission) {
        ByteBuffer hash = ByteBuffer.wrap(DigestUtils.sha256(SubmissionJson.write(submission.withPriority(""))));
        return new UUID(hash.getLong(), hash.getLong());
    }

    public Instant begunAt() {
        return Instant.ofEpochSecond(startMillis / 1000);
    }

    public long sent() {
        return sent;
    }

    @Override
    public Map<String, String> headers(Submission submission) {
        return Map.of(HEADER, name);
    }

    @Override
    public OutcomeReader openOutcomes(Cluster cluster) {
        return OutcomeReader.since(cluster, begunAt().minus(CLOCK_SLACK));
    }

    @Override
    public Optional<Origin> claim(Submission submission) {
        return Optional.ofNullable(unclaimed.get(contentOf(submission))).map(Queue::poll);
    }

    @Override
    public boolean keep(Outcome outcome) throws IOException {
        boolean isOurs = origins.contains(outcome.origin());
        if (isOurs) {
            outcomes.put(outcome);
        }
        return isOurs;
    }

    @Override
    public Optional<Outcome> kept(Origin origin) throws IOException {
        return outcomes.get(origin);
    }

    @Override
    public void close() throws IOException {
        outcomes.close();
    }
}
