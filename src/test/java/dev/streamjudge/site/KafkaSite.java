package dev.streamjudge.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.streamjudge.Events;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** An installation as a site sees it with Kafka's ordinary clients. For one thread. */
public final class KafkaSite implements AutoCloseable {
    private final String prefix;
    private final KafkaProducer<String, String> producer;
    private final KafkaConsumer<String, String> consumer;
    private final List<ConsumerRecord<String, String>> records = new ArrayList<>();

    /** Follows these topics, which are named without the prefix. */
    public KafkaSite(String server, String prefix, String... topics) {
        this.prefix = prefix;
        producer = new KafkaProducer<>(
                Map.of("bootstrap.servers", server, "max.in.flight.requests.per.connection", 1),
                new StringSerializer(),
                new StringSerializer());
        consumer = new KafkaConsumer<>(
                Map.of(
                        "bootstrap.servers",
                        server,
                        "isolation.level",
                        "read_committed",
                        "auto.offset.reset",
                        "earliest"),
                new StringDeserializer(),
                new StringDeserializer());
        consumer.assign(Stream.of(topics)
                .flatMap(topic -> consumer.partitionsFor(prefix + topic).stream())
                .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                .toList());
    }

    /** Sends an event with the header {@code correlation}, which repeats its id. */
    public void send(String event) {
        send(HttpSite.parse(event).get("problem").asText(), event);
    }

    public void send(String key, String event) {
        JsonNode json = HttpSite.parse(event);
        var record = new ProducerRecord<>(prefix + "submissions", key, event);
        record.headers().add("correlation", json.get("id").asText().getBytes(UTF_8));
        var unused = producer.send(record);
        producer.flush();
    }

    /** Returns the records of a topic that have arrived by now. */
    public List<ConsumerRecord<String, String>> records(String topic) {
        consumer.poll(Duration.ofMillis(20)).forEach(records::add);
        return records.stream()
                .filter(record -> record.topic().equals(prefix + topic))
                .toList();
    }

    public List<JsonNode> events(String topic) {
        return records(topic).stream()
                .map(record -> HttpSite.parse(record.value()))
                .toList();
    }

    public List<JsonNode> await(String topic, int count) {
        Events.until(count + " records on " + topic, () -> records(topic).size() >= count);
        return events(topic);
    }

    @Override
    public void close() {
        producer.close();
        consumer.close();
    }
}
