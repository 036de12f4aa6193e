package dev.streamjudge.stream.topology;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.kafka.streams.processor.StreamPartitioner;

/**
 * Sends records to all partitions in turn, whatever their key, so that one popular problem keeps every core busy. Each
 * round has a new order, or else an archive that alternates between two languages would give the slow one to one core.
 */
final class ShufflingPartitioner implements StreamPartitioner<byte[], byte[]> {
    private final Deque<Integer> round = new ArrayDeque<>();

    @Override
    @SuppressWarnings("removal") // Kafka has deprecated the one method that it makes us implement.
    public synchronized Optional<Set<Integer>> partitions(String topic, byte[] key, byte[] value, int partitions) {
        if (round.isEmpty()) {
            List<Integer> order =
                    new ArrayList<>(IntStream.range(0, partitions).boxed().toList());
            Collections.shuffle(order);
            round.addAll(order);
        }
        return Optional.of(Set.of(round.remove()));
    }
}
