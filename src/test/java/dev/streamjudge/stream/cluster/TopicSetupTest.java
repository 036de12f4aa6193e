package dev.streamjudge.stream.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Events;
import dev.streamjudge.TestBroker;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.client.TopicScan;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class TopicSetupTest {
    @Test
    void warnsOfExistingTopicsThatWouldDropSomething() {
        try (Cluster cluster = new Cluster(TestBroker.address(), Map.of(), TestBroker.newTopics())) {
            String verdicts = cluster.topics().verdicts();
            Cluster.await(
                    "",
                    cluster.admin()
                            .createTopics(List.of(new NewTopic(verdicts, 1, (short) 1)))
                            .all());
            TopicSetup.createMissing(cluster, new TopicSetup.Partitions(1, 1));
            Events.outcomes(cluster);

            assertThat(TopicWarnings.of(cluster))
                    .singleElement()
                    .asString()
                    .contains(
                            verdicts,
                            "drop history",
                            "refuse large records",
                            "max.message.bytes=10485760,retention.ms=-1");
        }
    }

    @Test
    void aRecordFromYearsAgoOutlivesRetentionThatDropsItFromADefaultTopic() {
        try (Cluster cluster = TestBroker.newCluster(Map.of());
                var producer = cluster.newProducer(Map.of())) {
            String ours = cluster.topics().submissions();
            String plain = cluster.topics().prefix() + "plain";
            Cluster.await(
                    "",
                    cluster.admin()
                            .createTopics(List.of(new NewTopic(plain, 1, (short) 1)))
                            .all());
            long longAgo = Instant.parse("2019-01-01T00:00:00Z").toEpochMilli();
            for (String topic : List.of(ours, plain)) {
                Cluster.await("", producer.send(new ProducerRecord<>(topic, 0, longAgo, new byte[1], new byte[1])));
            }

            Events.until("retention", () -> !holdsRecord(cluster, plain));
            assertThat(holdsRecord(cluster, ours)).isTrue();
        }
    }

    @Test
    void recordsThatAreSentWhileTheirPartitionsAreBeingMadeAreAllStored() {
        for (int round = 0; round < 10; round++) {
            try (Cluster cluster = new Cluster(
                            TestBroker.address(),
                            Map.of("batch.size", "100", "delivery.timeout.ms", "40000"),
                            TestBroker.newTopics());
                    SubmissionSender sender = new SubmissionSender(cluster)) {
                TopicSetup.createMissing(cluster, new TopicSetup.Partitions(3, 1));
                var places = IntStream.range(0, 300)
                        .mapToObj(number -> sender.send("key", new byte[100], Map.of()))
                        .toList();
                assertThat(places.stream().map(place -> place.join().offset()))
                        .containsExactlyElementsOf(
                                LongStream.range(0, 300).boxed().toList());
            }
        }
    }

    private static boolean holdsRecord(Cluster cluster, String topic) {
        try (TopicScan scan = new TopicScan(cluster, topic)) {
            return scan.next() != null;
        }
    }
}
