package dev.streamjudge.released;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/** A running {@code serve}, seen through HTTP and Kafka's own clients. */
record Serve(Cli.Run run, String url, String kafka) {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    /** Starts one, and waits until it has graded all that it found waiting. */
    static Serve start(Cli cli) throws IOException {
        Cli.Run run = cli.start("serve", "--http-port", 0, "--kafka-port", 0, "--threads", 1);
        MatchResult line = run.awaitError("serving (\\S+) as \\S+, with Kafka at ([\\d.:]+)");
        Serve serve = new Serve(run, line.group(1), line.group(2));
        serve.awaitIdle();
        return serve;
    }

    void awaitIdle() {
        Events.until("idle lanes", () -> {
            HttpResponse<String> health = http("GET", "/health", "");
            return health.statusCode() == 200
                    && Pins.json(health.body()).findValues("lag").stream().allMatch(lag -> lag.asLong() == 0);
        });
    }

    HttpResponse<String> http(String method, String path, String body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url + path))
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        if (headers.length > 0) {
            request.headers(headers);
        }
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    /** Returns the committed records of some topics. */
    List<ConsumerRecord<String, String>> read(String... topics) {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers",
                kafka,
                "isolation.level",
                "read_committed",
                "auto.offset.reset",
                "earliest",
                "fetch.max.wait.ms",
                20);
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            List<TopicPartition> partitions = List.of(topics).stream()
                    .flatMap(topic -> consumer.partitionsFor(topic).stream())
                    .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                    .toList();
            consumer.assign(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            List<ConsumerRecord<String, String>> records = new ArrayList<>();
            Events.until("the ends of the topics", () -> {
                consumer.poll(Duration.ofMillis(20)).forEach(records::add);
                return partitions.stream().allMatch(partition -> consumer.position(partition) >= ends.get(partition));
            });
            return records;
        }
    }
}
