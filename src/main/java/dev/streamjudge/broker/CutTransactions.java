package dev.streamjudge.broker;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.AbortTransactionSpec;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.FenceProducersOptions;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.ProducerState;
import org.apache.kafka.clients.admin.TransactionDescription;
import org.apache.kafka.clients.admin.TransactionListing;
import org.apache.kafka.clients.admin.TransactionState;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.TransactionalIdNotFoundException;

/** Ends the transactions that an unclean stop left open. Readers would wait behind them, some for ever. */
final class CutTransactions {
    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final Duration FENCE_TIMEOUT = Duration.ofSeconds(20);
    private static final Set<TransactionState> ENDED =
            Set.of(TransactionState.EMPTY, TransactionState.COMPLETE_COMMIT, TransactionState.COMPLETE_ABORT);

    /** What a partition remembers of a producer. */
    private record Writer(TopicPartition partition, ProducerState state) {}

    private final Admin admin;

    private CutTransactions(Admin admin) {
        this.admin = admin;
    }

    /**
     * Completes the commits that had begun, and aborts the rest.
     *
     * @param openFrom is given the offset at which each partition's first open transaction began
     * @return false if the transaction log has lost its tail, so that its coordinator cannot end them
     */
    static boolean settle(EmbeddedBroker broker, Map<TopicPartition, Long> openFrom) throws IOException {
        try (Admin admin = Admin.create(Map.of(
                AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG,
                broker.bootstrapServer(),
                AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG,
                (int) PATIENCE.toMillis(),
                AdminClientConfig.RETRY_BACKOFF_MS_CONFIG,
                10))) {
            return new CutTransactions(admin).settle(openFrom);
        } catch (ExecutionException e) {
            throw new IOException("cannot end the transactions that the last stop cut short: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private boolean settle(Map<TopicPartition, Long> openFrom) throws ExecutionException, InterruptedException {
        List<Writer> writers = writers();
        for (Writer writer : writers) {
            writer.state()
                    .currentTransactionStartOffset()
                    .ifPresent(offset -> openFrom.merge(writer.partition(), offset, Math::min));
        }
        Map<String, TransactionDescription> known = transactions();
        if (isBehind(known.values(), writers) || !fence(known)) {
            return false;
        }
        // What is still open is unknown to the coordinator, or has lost its marker.
        for (Writer writer : writers()) {
            ProducerState state = writer.state();
            if (state.currentTransactionStartOffset().isPresent()) {
                admin.abortTransaction(new AbortTransactionSpec(
                                writer.partition(),
                                state.producerId(),
                                (short) state.producerEpoch(),
                                state.coordinatorEpoch().orElse(0)))
                        .all()
                        .get();
            }
        }
        return true;
    }

    /** A partition refuses records and markers of an older epoch than it has seen. */
    private static boolean isBehind(Collection<TransactionDescription> known, List<Writer> writers) {
        Map<Long, Integer> epochs = known.stream()
                .collect(Collectors.toMap(
                        TransactionDescription::producerId, TransactionDescription::producerEpoch, Math::max));
        return writers.stream()
                .map(Writer::state)
                .anyMatch(state -> state.producerEpoch() > epochs.getOrDefault(state.producerId(), Integer.MAX_VALUE));
    }

    private boolean fence(Map<String, TransactionDescription> known) throws ExecutionException, InterruptedException {
        List<String> open = known.entrySet().stream()
                .filter(transaction -> !ENDED.contains(transaction.getValue().state()))
                .map(Map.Entry::getKey)
                .toList();
        try {
            admin.fenceProducers(open, new FenceProducersOptions().timeoutMs((int) FENCE_TIMEOUT.toMillis()))
                    .all()
                    .get();
            return true;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof TimeoutException) {
                return false;
            }
            throw e;
        }
    }

    private Map<String, TransactionDescription> transactions() throws ExecutionException, InterruptedException {
        try {
            // This waits until the coordinator has read its log. A listing would be empty before that.
            admin.describeTransactions(List.of("none")).all().get();
        } catch (ExecutionException e) {
            if (!(e.getCause() instanceof TransactionalIdNotFoundException)) {
                throw e;
            }
        }
        List<String> ids = admin.listTransactions().all().get().stream()
                .map(TransactionListing::transactionalId)
                .toList();
        return admin.describeTransactions(ids).all().get();
    }

    private List<Writer> writers() throws ExecutionException, InterruptedException {
        Set<String> topics = admin.listTopics(new ListTopicsOptions().listInternal(true))
                .names()
                .get();
        List<TopicPartition> partitions = admin.describeTopics(topics).allTopicNames().get().values().stream()
                .flatMap(topic -> topic.partitions().stream()
                        .map(partition -> new TopicPartition(topic.name(), partition.partition())))
                .toList();
        List<Writer> writers = new ArrayList<>();
        admin.describeProducers(partitions)
                .all()
                .get()
                .forEach((partition, found) ->
                        found.activeProducers().forEach(state -> writers.add(new Writer(partition, state))));
        return writers;
    }
}
