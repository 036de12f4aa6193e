package dev.streamjudge.broker;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.internals.Topic;

/**
 * A data folder's broker on a port that nobody else knows. No transaction that an unclean stop cut short is open on it.
 *
 * @param openFrom for each partition that had such transactions, the offset at which the first began
 */
public record SettledBroker(EmbeddedBroker broker, Map<TopicPartition, Long> openFrom) implements AutoCloseable {
    public static SettledBroker start(DataFolder data) throws IOException {
        Map<TopicPartition, Long> openFrom = new HashMap<>();
        for (boolean first = true; ; first = false) {
            EmbeddedBroker broker = data.startBroker(0);
            boolean settled = false;
            try {
                settled = !data.needsRecovery() || CutTransactions.settle(broker, openFrom);
            } finally {
                if (!settled) {
                    broker.close();
                }
            }
            if (settled) {
                return new SettledBroker(broker, openFrom);
            } else if (!first) {
                throw new IOException("cannot end the open transactions in " + data.log());
            }
            // Kafka would wait for ever to end these transactions. Without its log, it gives every producer a new id.
            FileUtils.deleteDirectory(data.log()
                    .resolve(Topic.TRANSACTION_STATE_TOPIC_NAME + "-0")
                    .toFile());
        }
    }

    @Override
    public void close() {
        broker.close();
    }
}
