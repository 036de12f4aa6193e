package dev.streamjudge.stream.ahead;

import static dev.streamjudge.stream.cluster.Offsets.partitionOf;

import dev.streamjudge.event.Origin;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;

/**
 * Settles who grades a record: the lane's thread, unless the record was claimed before that thread came to it.
 *
 * @param <T> what a claim yields
 */
final class Claims<T> {
    /** A thread that has lost all its partitions never says so, and nobody would collect the claims in those. */
    private static final Duration KEPT_FOR = Duration.ofMinutes(30);

    private record ReadPosition(Thread reader, long next) {}

    private record OpenClaim<T>(CompletableFuture<T> result, long madeAt) {}

    private final int capacity;
    private final Map<TopicPartition, ReadPosition> positions = new HashMap<>();
    private final Set<Thread> busy = new HashSet<>();
    private final Map<Origin, OpenClaim<T>> claims = new HashMap<>();
    private boolean closed;

    /** Holds at most so many claims that have not been collected. */
    Claims(int capacity) {
        this.capacity = capacity;
    }

    /** Hears that this thread has come to a record, and hands over the claim on it, if there is one. */
    synchronized Optional<CompletableFuture<T>> begin(Origin place, Map<TopicPartition, Long> next) {
        Thread reader = Thread.currentThread();
        busy.add(reader);
        positions.values().removeIf(position -> position.reader().equals(reader));
        next.forEach((partition, offset) -> positions.put(partition, new ReadPosition(reader, offset)));
        Optional<OpenClaim<T>> claim = Optional.ofNullable(claims.remove(place));
        long now = System.nanoTime();
        claims.entrySet()
                .removeIf(other -> !positions.containsKey(partitionOf(other.getKey()))
                        || isBefore(other.getKey(), place)
                        || now - other.getValue().madeAt() > KEPT_FOR.toNanos());
        notifyAll();
        return claim.map(OpenClaim::result);
    }

    synchronized void end() {
        busy.remove(Thread.currentThread());
    }

    /** Waits until a thread is busy and there is room, and returns the positions of the busy ones; none once closed. */
    synchronized Map<TopicPartition, Long> awaitBusyPartitions() throws InterruptedException {
        while (!closed) {
            Map<TopicPartition, Long> behindBusy = positions.entrySet().stream()
                    .filter(entry -> busy.contains(entry.getValue().reader()))
                    .collect(Collectors.toMap(
                            Map.Entry::getKey, entry -> entry.getValue().next()));
            if (!behindBusy.isEmpty() && claims.size() < capacity) {
                return behindBusy;
            }
            wait();
        }
        return Map.of();
    }

    synchronized boolean canClaim(Origin place) {
        ReadPosition position = positions.get(partitionOf(place));
        return !closed
                && position != null
                && place.offset() >= position.next()
                && claims.size() < capacity
                && !claims.containsKey(place);
    }

    /** Returns the future that the caller must now complete, unless the record cannot be claimed. */
    synchronized Optional<CompletableFuture<T>> claim(Origin place) {
        if (!canClaim(place)) {
            return Optional.empty();
        }
        CompletableFuture<T> result = new CompletableFuture<>();
        claims.put(place, new OpenClaim<>(result, System.nanoTime()));
        return Optional.of(result);
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }

    private static boolean isBefore(Origin first, Origin second) {
        return partitionOf(first).equals(partitionOf(second)) && first.offset() < second.offset();
    }
}
