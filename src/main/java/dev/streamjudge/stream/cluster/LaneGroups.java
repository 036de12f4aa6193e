package dev.streamjudge.stream.cluster;

import dev.streamjudge.stream.topology.Lane;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.clients.admin.MemberToRemove;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;
import org.apache.kafka.common.errors.GroupIdNotFoundException;

/** What a cluster knows of the lanes' consumer groups. */
public final class LaneGroups {
    private static final int LEAVE_TIMEOUT_MS = 5000;

    private LaneGroups() {}

    /** Takes a worker's threads out of a lane's group. They are static members, which stay even when they have died. */
    public static void removeWorker(Cluster cluster, Lane lane, String workerName, int threads) {
        var members = new RemoveMembersFromConsumerGroupOptions(IntStream.rangeClosed(1, threads)
                .mapToObj(thread -> new MemberToRemove(workerName + "-" + thread))
                .toList());
        String laneId = lane.applicationId(cluster.topics());
        members.timeoutMs(LEAVE_TIMEOUT_MS);
        Cluster.await(
                "cannot leave " + laneId,
                cluster.admin().removeMembersFromConsumerGroup(laneId, members).all());
    }

    /** Tells whether any process runs this lane. */
    public static boolean hasMembers(Cluster cluster, Lane lane) {
        String laneId = lane.applicationId(cluster.topics());
        var described = cluster.admin().describeConsumerGroups(List.of(laneId)).all();
        try {
            return Cluster.await("cannot look at the group " + laneId, described).values().stream()
                    .map(ConsumerGroupDescription::members)
                    .anyMatch(members -> !members.isEmpty());
        } catch (ClusterException e) {
            if (e.getCause() instanceof GroupIdNotFoundException) {
                return false;
            }
            throw e;
        }
    }
}
