package dev.streamjudge.stream.cluster;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.GroupState;
import org.jspecify.annotations.Nullable;

/**
 * Asks for a rebalance if, once a thread has joined, some partition has no reader. A static member that returns gets its
 * old partitions with no rebalance, so nobody would ever read those that were added while it was away.
 */
public final class AssignmentCheck {
    private final Admin admin;
    private final Consumer<?, ?> consumer;
    private @Nullable CompletableFuture<Map<String, ConsumerGroupDescription>> answer;
    private boolean done;

    public AssignmentCheck(Admin admin, Consumer<?, ?> consumer) {
        this.admin = admin;
        this.consumer = consumer;
    }

    /** Takes the next step, on the consumer's thread, and without waiting. */
    public void advance() {
        if (done
                || consumer.subscription().isEmpty()
                || consumer.groupMetadata().generationId() <= 0) {
            return;
        }
        if (answer == null) {
            answer = admin.describeConsumerGroups(
                            List.of(consumer.groupMetadata().groupId()))
                    .all()
                    .toCompletionStage()
                    .toCompletableFuture();
        } else if (answer.isCompletedExceptionally()) {
            answer = null;
        } else if (answer.isDone()) {
            done = true;
            if (answer.join().values().stream().anyMatch(this::missesAPartition)) {
                consumer.enforceRebalance("a partition has no reader");
            }
        }
    }

    private boolean missesAPartition(ConsumerGroupDescription group) {
        int assigned = group.members().stream()
                .mapToInt(member -> member.assignment().topicPartitions().size())
                .sum();
        int existing = consumer.subscription().stream()
                .mapToInt(topic -> consumer.partitionsFor(topic).size())
                .sum();
        // In any other state a rebalance is under way.
        return group.groupState() == GroupState.STABLE && assigned < existing;
    }
}
