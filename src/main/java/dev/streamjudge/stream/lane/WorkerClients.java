package dev.streamjudge.stream.lane;

import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.streams.KafkaClientSupplier;

/**
 * Gives a worker's producers the same transactional ids at every start.
 *
 * <p>A stateless application draws new ones each time. Nothing would then fence the transaction of a worker that was
 * killed, and readers would wait behind it until it timed out.
 */
record WorkerClients(String applicationId, String workerName) implements KafkaClientSupplier {
    @Override
    public Producer<byte[], byte[]> getProducer(Map<String, Object> settings) {
        String drawn = String.valueOf(settings.get(ProducerConfig.TRANSACTIONAL_ID_CONFIG));
        String threadSuffix = drawn.substring(drawn.lastIndexOf('-'));
        Map<String, Object> stable = new HashMap<>(settings);
        stable.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, applicationId + "-" + workerName + threadSuffix);
        return new KafkaProducer<>(stable, new ByteArraySerializer(), new ByteArraySerializer());
    }

    @Override
    public Admin getAdmin(Map<String, Object> settings) {
        return Admin.create(settings);
    }

    @Override
    public Consumer<byte[], byte[]> getConsumer(Map<String, Object> settings) {
        return new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    @Override
    public Consumer<byte[], byte[]> getRestoreConsumer(Map<String, Object> settings) {
        return getConsumer(settings);
    }

    @Override
    public Consumer<byte[], byte[]> getGlobalConsumer(Map<String, Object> settings) {
        return getConsumer(settings);
    }
}
