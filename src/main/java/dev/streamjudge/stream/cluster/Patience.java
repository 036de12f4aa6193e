package dev.streamjudge.stream.cluster;

import dev.streamjudge.io.Resources;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.streams.StreamsConfig;

/** How long a process waits for a cluster that is slow or not up yet. */
public final class Patience {
    private static final Duration PAUSE = Duration.ofMillis(500);
    private static final Duration OWN_TIMEOUT = Duration.ofMinutes(10);

    /** Kafka Streams would end a lane whose requests have been timing out for five minutes. */
    private static final Map.Entry<String, String> LANES_KEEP_TRYING =
            Map.entry(StreamsConfig.TASK_TIMEOUT_MS_CONFIG, millis(Duration.ofDays(365)));

    /** For a command that somebody is waiting for. */
    public static final Patience COMMAND = new Patience(Duration.ofSeconds(8), Map.of(), notice -> {});

    /** For the broker in this process. It is there for certain, so a late answer only means that the host is busy. */
    public static final Patience OWN_BROKER = new Patience(
            OWN_TIMEOUT,
            Map.ofEntries(
                    Map.entry(CommonClientConfigs.DEFAULT_API_TIMEOUT_MS_CONFIG, millis(OWN_TIMEOUT)),
                    Map.entry(ProducerConfig.MAX_BLOCK_MS_CONFIG, millis(OWN_TIMEOUT)),
                    Map.entry(ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG, millis(OWN_TIMEOUT)),
                    LANES_KEEP_TRYING),
            notice -> {});

    private final Duration limit;
    private final Map<String, String> clientSettings;
    private final Consumer<String> notices;

    Patience(Duration limit, Map<String, String> clientSettings, Consumer<String> notices) {
        this.limit = limit;
        this.clientSettings = clientSettings;
        this.notices = notices;
    }

    /** For a service, which tells {@code notices} what it is waiting for, and does not give up. */
    public static Patience endless(Consumer<String> notices) {
        return new Patience(ChronoUnit.FOREVER.getDuration(), Map.ofEntries(LANES_KEEP_TRYING), notices);
    }

    private static String millis(Duration duration) {
        return String.valueOf(duration.toMillis());
    }

    /** Returns the time-outs that go with it. The user's settings replace them. */
    Map<String, String> clientSettings() {
        return clientSettings;
    }

    /** Repeats a step while it fails in a way that time can cure. The limit counts from the first failure. */
    <T> T insist(Supplier<T> step) {
        String told = "";
        long firstFailure = 0;
        while (true) {
            ClusterException failure;
            try {
                return step.get();
            } catch (ClusterException e) {
                failure = e;
            } catch (KafkaException e) {
                failure = new ClusterException("Kafka failed", e);
            }
            if (told.isEmpty()) {
                firstFailure = System.nanoTime();
            }
            if (!failure.isTemporary()
                    || Duration.ofNanos(System.nanoTime() - firstFailure).compareTo(limit) >= 0
                    || Resources.isShuttingDown()
                    || Thread.currentThread().isInterrupted()) {
                throw failure;
            }
            String notice = "still trying: " + failure.getMessage();
            if (!notice.equals(told)) {
                notices.accept(notice);
                told = notice;
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }
}
