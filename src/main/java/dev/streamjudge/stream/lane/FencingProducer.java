package dev.streamjudge.stream.lane;

import dev.streamjudge.io.Repeater;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/**
 * A transactional producer that ends its predecessor's open transaction as soon as it is made. Kafka Streams would do so
 * only once the thread has a task, and the rebalance that gives it one can be waiting for that very transaction.
 */
class FencingProducer extends KafkaProducer<byte[], byte[]> {
    private static final Duration WAIT = Duration.ofSeconds(10);

    private final CompletableFuture<Void> fenced;

    FencingProducer(Map<String, Object> settings) {
        super(settings, new ByteArraySerializer(), new ByteArraySerializer());
        fenced = CompletableFuture.runAsync(
                this::fence,
                task -> Repeater.daemons("fence-predecessor").newThread(task).start());
    }

    private void fence() {
        while (true) {
            try {
                super.initTransactions();
                return;
            } catch (TimeoutException e) {
                // Kafka is away. Closing the producer ends this loop, with another exception.
            }
        }
    }

    /** Kafka Streams calls this again after a time-out. */
    @Override
    public void initTransactions() {
        try {
            fenced.get(WAIT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (java.util.concurrent.TimeoutException e) {
            throw new TimeoutException("Kafka has not yet ended the last transaction of this worker", e);
        } catch (ExecutionException e) {
            throw new KafkaException(e.getCause());
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        }
    }

    @Override
    public void close() {
        if (fenced.isDone()) {
            super.close();
        } else {
            // It would wait for the answer, however long Kafka is away.
            super.close(Duration.ZERO);
        }
    }
}
