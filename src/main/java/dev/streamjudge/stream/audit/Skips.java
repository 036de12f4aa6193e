package dev.streamjudge.stream.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.record.WorkRecord;
import dev.streamjudge.stream.topology.Lanes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;

/**
 * Remembers which submissions the operator does not want graded. The notes are records on the first partition of the
 * work topic: every grader may write there, and those of every release pass over them. A group's offsets would not do,
 * as Kafka Streams overwrites their metadata and the broker lets them expire.
 */
public final class Skips {
    private Skips() {}

    public static void write(Cluster cluster, List<OffsetSpan> ranges) {
        if (ranges.isEmpty()) {
            return;
        }
        TopicPartition place = place(cluster);
        try (Producer<byte[], byte[]> producer = cluster.newProducer(Map.of())) {
            List<Future<?>> sent = new ArrayList<>();
            for (OffsetSpan range : ranges) {
                byte[] text = range.text().getBytes(UTF_8);
                var note = new ProducerRecord<>(place.topic(), place.partition(), text, text);
                note.headers().add(WorkRecord.SKIP_NOTE, new byte[0]);
                sent.add(producer.send(note));
            }
            sent.forEach(note -> Cluster.await("cannot note on " + place.topic() + " what is skipped", note));
        }
    }

    /** Writes again those of a copy's notes that are for this installation, and that the topic has lost. */
    static void restore(Cluster cluster, OffsetRanges copy) {
        List<OffsetSpan> lost = new ArrayList<>(copy.toList());
        lost.removeIf(
                range -> !range.partition().topic().equals(cluster.topics().submissions()));
        if (!lost.isEmpty()) {
            lost.removeAll(read(cluster, Map.of()));
            write(cluster, lost);
        }
    }

    public static OffsetRanges read(Cluster cluster) {
        OffsetRanges skipped = new OffsetRanges();
        // Twice, as a trimmer may move a note to the end of its partition during one reading.
        read(cluster, Map.of()).forEach(skipped::add);
        read(cluster, Map.of()).forEach(skipped::add);
        return skipped;
    }

    /** Reads the notes, leaving out those before the offset that {@code from} may have for their partition. */
    static List<OffsetSpan> read(Cluster cluster, Map<TopicPartition, Long> from) {
        TopicPartition place = place(cluster);
        List<OffsetSpan> ranges = new ArrayList<>();
        try (TopicScan scan = TopicScan.of(cluster, place, from.getOrDefault(place, 0L), Long.MAX_VALUE)) {
            scan.forEach(record -> noteIn(record).ifPresent(ranges::add));
        }
        return ranges;
    }

    static Optional<OffsetSpan> noteIn(ScannedRecord record) {
        byte[] text = record.value();
        return text != null && WorkRecord.isSkipNote(record.headers())
                ? OffsetSpan.parse(new String(text, UTF_8))
                : Optional.empty();
    }

    static TopicPartition place(Cluster cluster) {
        return new TopicPartition(cluster.topics().work(Lanes.SLOW), 0);
    }
}
