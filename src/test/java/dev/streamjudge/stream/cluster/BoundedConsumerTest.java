package dev.streamjudge.stream.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Events;
import dev.streamjudge.TestBroker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class BoundedConsumerTest {
    private static final int RECORDS = 24;

    @ParameterizedTest
    @CsvSource({"1, 1500000, 0, 3", "1500000, 1, 0, 3", "1, 1, 1500000, 3", "5000000, 1, 0, 1"})
    void aPollEndsAtItsBudgetAndNoRecordIsLost(int key, int value, int header, int mostInAPoll) {
        try (Cluster cluster = TestBroker.newCluster(Map.of());
                var producer = cluster.newProducer(Map.of(
                        "compression.type",
                        "zstd",
                        "transactional.id",
                        cluster.topics().prefix()));
                var consumer = cluster.newConsumer()) {
            String topic = cluster.topics().submissions();
            producer.initTransactions();
            List<String> sent = new ArrayList<>();
            // Markers and aborted records lie between those that are put off.
            for (int round = 0; sent.size() < RECORDS; round++) {
                producer.beginTransaction();
                List<String> places = new ArrayList<>();
                for (int number = 0; number < 6; number++) {
                    var headers = new RecordHeaders().add("h", new byte[header]);
                    var record = new ProducerRecord<>(topic, number % 2, new byte[key], new byte[value], headers);
                    var place = Cluster.await("", producer.send(record));
                    places.add(place.partition() + ":" + place.offset());
                }
                if (round == 1) {
                    producer.abortTransaction();
                } else {
                    producer.commitTransaction();
                    sent.addAll(places);
                }
            }

            consumer.assign(TopicSetup.partitionsOf(consumer, topic));
            List<String> read = new ArrayList<>();
            Events.until("all records", () -> {
                ConsumerRecords<byte[], byte[]> records = consumer.poll(Duration.ofMillis(50));
                assertThat(records.count()).isLessThanOrEqualTo(mostInAPoll);
                records.forEach(record -> {
                    assertThat(List.of(record.key().length, record.value().length))
                            .containsExactly(key, value);
                    read.add(record.partition() + ":" + record.offset());
                });
                return read.size() >= RECORDS;
            });
            assertThat(read).containsExactlyInAnyOrderElementsOf(sent);
        }
    }
}
