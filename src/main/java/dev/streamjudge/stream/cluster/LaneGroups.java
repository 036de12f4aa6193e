package dev.streamjudge.stream.cluster;

import dev.streamjudge.stream.topology.Lane;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.FenceProducersOptions;
import org.apache.kafka.clients.admin.ListTransactionsOptions;
import org.apache.kafka.clients.admin.MemberDescription;
import org.apache.kafka.clients.admin.MemberToRemove;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;
import org.apache.kafka.clients.admin.TransactionListing;
import org.apache.kafka.clients.admin.TransactionState;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;

/** Looks after the members of the lanes' consumer groups. */
public final class LaneGroups {
    private static final int TIMEOUT_MS = 5000;

    private LaneGroups() {}

    /** Takes a worker's threads out of a lane's group. They are static members, which stay even when they have died. */
    public static void removeWorker(Cluster cluster, Lane lane, String workerName, int threads) {
        var members = new RemoveMembersFromConsumerGroupOptions(IntStream.rangeClosed(1, threads)
                .mapToObj(thread -> new MemberToRemove(workerName + "-" + thread))
                .toList());
        String laneId = lane.applicationId(cluster.topics());
        members.timeoutMs(TIMEOUT_MS);
        Cluster.await(
                "cannot leave " + laneId,
                cluster.admin().removeMembersFromConsumerGroup(laneId, members).all());
    }

    /** Returns the names of the workers that run a lane. */
    public static Set<String> workers(Cluster cluster, Lane lane) {
        return members(cluster, lane).stream()
                .flatMap(member -> member.groupInstanceId().stream())
                .map(thread -> thread.replaceFirst("-\\d+$", ""))
                .collect(Collectors.toSet());
    }

    /** Tells whether any record waits for a lane. */
    public static boolean hasWaiting(Cluster cluster, Lane lane) {
        Map<TopicPartition, Long> committed = Offsets.committed(cluster, lane.applicationId(cluster.topics()));
        List<String> sources = lane.sourceTopics(cluster.topics());
        try (Consumer<byte[], byte[]> consumer = cluster.newConsumer()) {
            return Offsets.endsOfTopics(cluster, sources, IsolationLevel.READ_COMMITTED).entrySet().stream()
                    .anyMatch(end -> Offsets.holdsRecord(
                            consumer, end.getKey(), committed.getOrDefault(end.getKey(), 0L), end.getValue()));
        }
    }

    /** Tells whether any process runs this lane. */
    public static boolean hasMembers(Cluster cluster, Lane lane) {
        return !members(cluster, lane).isEmpty();
    }

    /**
     * Aborts the open transactions of threads that have dropped out of a lane's group, and so can never commit. They
     * would hold up the other graders until they timed out.
     */
    public static void abortOrphans(Cluster cluster, List<? extends Lane> lanes) {
        var ongoing = new ListTransactionsOptions()
                .filterStates(List.of(TransactionState.ONGOING))
                .timeoutMs(TIMEOUT_MS);
        Collection<TransactionListing> open = Cluster.await(
                "cannot list transactions",
                cluster.admin().listTransactions(ongoing).all());
        lanes.forEach(lane -> abortOrphans(cluster, lane, open));
    }

    private static void abortOrphans(Cluster cluster, Lane lane, Collection<TransactionListing> open) {
        String prefix = lane.applicationId(cluster.topics()) + "-";
        Set<String> orphans = open.stream()
                .map(TransactionListing::transactionalId)
                .filter(id -> id.startsWith(prefix))
                .collect(Collectors.toCollection(HashSet::new));
        if (!orphans.isEmpty()) {
            // A thread's transactional id ends with its name in the group.
            members(cluster, lane)
                    .forEach(member -> member.groupInstanceId().ifPresent(name -> orphans.remove(prefix + name)));
            var fenced = cluster.admin().fenceProducers(orphans, new FenceProducersOptions().timeoutMs(TIMEOUT_MS));
            Cluster.await("cannot abort the transactions of " + orphans, fenced.all());
        }
    }

    private static List<MemberDescription> members(Cluster cluster, Lane lane) {
        String laneId = lane.applicationId(cluster.topics());
        var described = cluster.admin().describeConsumerGroups(List.of(laneId)).all();
        try {
            return Cluster.await("cannot look at the group " + laneId, described).values().stream()
                    .flatMap(group -> group.members().stream())
                    .toList();
        } catch (ClusterException e) {
            if (e.getCause() instanceof GroupIdNotFoundException) {
                return List.of();
            }
            throw e;
        }
    }
}
