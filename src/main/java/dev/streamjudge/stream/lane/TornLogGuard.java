package dev.streamjudge.stream.lane;

import dev.streamjudge.stream.audit.TornLog;
import dev.streamjudge.stream.cluster.ClusterException;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.LogTruncationException;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a lane from beginning a partition all over, as Kafka Streams would if its log lost records that were read. */
final class TornLogGuard {
    private static final Logger LOG = LoggerFactory.getLogger(TornLogGuard.class);

    private TornLogGuard() {}

    /** Throws if an offset is past the end of its partition. */
    static void refuse(Map<TopicPartition, Long> offsets, Map<TopicPartition, Long> ends) {
        List<TornLog> torn = TornLog.among(offsets, ends);
        if (!torn.isEmpty()) {
            throw new ClusterException(torn.get(0).describeWithCure());
        }
    }

    /** Moves a consumer to where the records that it has not seen begin, or throws if it is past the end. */
    static void goOn(Consumer<?, ?> consumer, OffsetOutOfRangeException lost) {
        Map<TopicPartition, Long> wanted = lost.offsetOutOfRangePartitions();
        refuse(wanted, consumer.endOffsets(wanted.keySet()));
        Map<TopicPartition, OffsetAndMetadata> tears =
                lost instanceof LogTruncationException truncation ? truncation.divergentOffsets() : Map.of();
        consumer.beginningOffsets(wanted.keySet()).forEach((partition, start) -> {
            long offset = wanted.getOrDefault(partition, start);
            OffsetAndMetadata tear = tears.get(partition);
            // Records after the tear are new, and each must get an outcome even if its origin is not.
            long next = Math.max(start, tear == null ? offset : tear.offset());
            LOG.warn(
                    "The partition {} has lost records, so grading goes on at offset {} instead of {};"
                            + " `streamjudge audit` tells what is missing or doubled",
                    partition,
                    next,
                    offset);
            consumer.seek(partition, next);
        });
    }
}
