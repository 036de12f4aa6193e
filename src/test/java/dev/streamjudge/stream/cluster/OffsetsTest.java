package dev.streamjudge.stream.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.TestBroker;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class OffsetsTest {
    @Test
    void aRangeOfMarkersHoldsNoRecordThoughOneFollowsIt() {
        try (Cluster cluster = TestBroker.newCluster(Map.of());
                var producer = cluster.newTransactionalProducer(cluster.topics().prefix(), Map.of());
                var consumer = cluster.newConsumer()) {
            TopicPartition partition = new TopicPartition(cluster.topics().results(), 0);
            // The records get the offsets 0 and 2, and their markers 1 and 3.
            for (int sent = 0; sent < 2; sent++) {
                producer.beginTransaction();
                var unused = producer.send(new ProducerRecord<>(partition.topic(), 0, new byte[1], new byte[1]));
                producer.commitTransaction();
            }

            assertThat(Offsets.holdsRecord(consumer, partition, 1, 3)).isTrue();
            assertThat(Offsets.holdsRecord(consumer, partition, 1, 2)).isFalse();
        }
    }
}
