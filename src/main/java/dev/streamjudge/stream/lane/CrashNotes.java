package dev.streamjudge.stream.lane;

import dev.streamjudge.stream.topology.LaneWorker.CrashNote;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.streams.errors.TaskMigratedException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a partition's crash note in the metadata of its committed offset. That needs no file, topic or further
 * permission, and reaches a grader on any host.
 *
 * <p>A note never moves the offset: it is committed again as it was read, by the one thread that may advance it.
 */
final class CrashNotes {
    private static final Logger LOG = LoggerFactory.getLogger(CrashNotes.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    /** Kafka Streams' own metadata in Base64, for version 1 and an unknown time. It ignores what follows. */
    private static final String START = "Af//////////";

    private static final int NOTE_BYTES = Long.BYTES + Integer.BYTES;

    private final Consumer<?, ?> consumer;
    private final Map<TopicPartition, CrashNote> written = new HashMap<>();

    CrashNotes(Consumer<?, ?> consumer) {
        this.consumer = consumer;
    }

    Optional<CrashNote> read(TopicPartition partition) {
        try {
            return committed(partition)
                    .map(OffsetAndMetadata::metadata)
                    .filter(text -> text.matches(START + "[A-Za-z0-9+/]{16}"))
                    .map(text -> ByteBuffer.wrap(Base64.getDecoder().decode(text.substring(START.length()))))
                    .map(bytes -> new CrashNote(bytes.getLong(), bytes.getInt()))
                    // A thread that gets its own partition back has not died.
                    .filter(note -> note.deaths() > 1 || !note.equals(written.get(partition)));
        } catch (KafkaException e) {
            LOG.debug("Cannot read the crash note of {}", partition, e);
            return Optional.empty();
        }
    }

    boolean write(TopicPartition partition, long firstOffset, CrashNote note) {
        ByteBuffer bytes =
                ByteBuffer.allocate(NOTE_BYTES).putLong(note.offset()).putInt(note.deaths());
        String text = START + Base64.getEncoder().encodeToString(bytes.array());
        try {
            OffsetAndMetadata same = committed(partition).orElse(new OffsetAndMetadata(firstOffset));
            consumer.commitSync(
                    Map.of(partition, new OffsetAndMetadata(same.offset(), same.leaderEpoch(), text)), TIMEOUT);
            written.put(partition, note);
            return true;
        } catch (TimeoutException e) {
            // The commit might still arrive, after a later one. Joining the group anew makes Kafka refuse it.
            throw new TaskMigratedException("Kafka did not confirm the crash note of " + partition, e);
        } catch (KafkaException e) {
            LOG.debug("Cannot write the crash note of {}", partition, e);
            return false;
        }
    }

    /** Kafka answers this only once no transaction is about to change the offset. */
    private Optional<OffsetAndMetadata> committed(TopicPartition partition) {
        return Optional.ofNullable(
                consumer.committed(Set.of(partition), TIMEOUT).get(partition));
    }
}
