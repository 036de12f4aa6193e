package dev.streamjudge.stream.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Events;
import dev.streamjudge.StrictBroker;
import dev.streamjudge.TestBroker;
import dev.streamjudge.stream.topology.Topics;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.InvalidRecordException;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class TopicLimitsTest {
    private static final String UNPACKED = "max.decompressed.message.bytes";

    @Test
    void topicsAreMadeWithWhatTheClusterAllows() {
        try (Cluster cluster = new Cluster(StrictBroker.address(), Map.of(), TestBroker.newTopics())) {
            Topics topics = cluster.topics();
            TopicSetup.createMissing(cluster, new TopicSetup.Partitions(1, 1));
            Events.until(
                    "a warning for each topic",
                    () -> TopicWarnings.of(cluster).size() == topics.all().size());

            assertThat(TopicWarnings.of(cluster)).allMatch(line -> line.contains("with max.message.bytes=8388608;"));
            var work = new ConfigResource(
                    ConfigResource.Type.TOPIC, topics.allWork().get(0));
            Config config = Cluster.await(
                            "", cluster.admin().describeConfigs(List.of(work)).all())
                    .get(work);
            assertThat(config.entries())
                    .filteredOn(entry -> entry.source() == ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG)
                    .map(entry -> entry.name() + "=" + entry.value())
                    .containsExactlyInAnyOrder(
                            "cleanup.policy=delete",
                            "retention.ms=-1",
                            "retention.bytes=-1",
                            "segment.bytes=16777216",
                            "max.message.bytes=8388608",
                            UNPACKED + "=10485760");
        }
    }

    @Test
    void theEmbeddedBrokerRefusesARecordThatUnpacksTooFarEvenOnAnOlderTopic() {
        try (Cluster cluster = TestBroker.newCluster(Map.of());
                var producer = cluster.newProducer(Map.of("compression.type", "zstd", "max.request.size", 20 << 20))) {
            String older = cluster.topics().prefix() + "older";
            Cluster.await(
                    "",
                    cluster.admin()
                            .createTopics(List.of(new NewTopic(older, 1, (short) 1)))
                            .all());

            var sent = producer.send(new ProducerRecord<>(older, new byte[11 << 20]));
            assertThatThrownBy(sent::get).hasCauseInstanceOf(InvalidRecordException.class);
        }
    }

    @Test
    void warnsWhereRecordsMayUnpackToAnySize() {
        assertThat(TopicWarnings.of("t", new Config(List.of())))
                .singleElement()
                .asString()
                .contains("lacks", UNPACKED);
        assertThat(TopicWarnings.of("t", new Config(List.of(new ConfigEntry(UNPACKED, "2147483639")))))
                .singleElement()
                .asString()
                .contains("the topic t ", "set " + UNPACKED + "=10485760");
        assertThat(TopicWarnings.of("t", new Config(List.of(new ConfigEntry(UNPACKED, "10485760")))))
                .isEmpty();
    }
}
