package dev.streamjudge.bench;

import dev.streamjudge.broker.EmbeddedBroker;
import dev.streamjudge.broker.TemporaryFolder;
import dev.streamjudge.stream.lane.LaneSettings;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.Topics;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.Topology;

/** The least that takes a record through an embedded broker and an exactly-once topology. */
public final class BareKafka {
    private BareKafka() {}

    static Topology copying() {
        return new Topology()
                .addSource("read", new ByteArrayDeserializer(), new ByteArrayDeserializer(), "submissions")
                .addSink("write", "verdicts", new ByteArraySerializer(), new ByteArraySerializer(), "read");
    }

    public static void main(String[] arguments) throws Exception {
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "off");
        try (TemporaryFolder folder = new TemporaryFolder();
                EmbeddedBroker broker = EmbeddedBroker.startForOnce(folder.path())) {
            Map<String, Object> settings = Map.of(
                    "bootstrap.servers",
                    broker.bootstrapServer(),
                    "retry.backoff.ms",
                    10,
                    "enable.metrics.push",
                    false,
                    "poll.ms",
                    20,
                    "fetch.max.wait.ms",
                    50,
                    "isolation.level",
                    "read_committed",
                    "auto.offset.reset",
                    "earliest");
            try (Admin admin = Admin.create(settings);
                    KafkaStreams streams =
                            new KafkaStreams(copying(), LaneSettings.of(Lanes.FAST, new Topics(""), settings));
                    var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
                    var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
                admin.createTopics(List.of(
                                new NewTopic("submissions", 1, (short) 1), new NewTopic("verdicts", 1, (short) 1)))
                        .all()
                        .get();
                streams.start();
                producer.send(new ProducerRecord<>("submissions", "one")).get();
                consumer.assign(List.of(new TopicPartition("verdicts", 0)));
                while (consumer.poll(Duration.ofMillis(20)).isEmpty()) {
                    Thread.onSpinWait();
                }
            }
        }
        System.exit(0);
    }
}
