package dev.streamjudge.stream.cluster;

import dev.streamjudge.stream.topology.Lane;
import java.util.List;
import org.apache.kafka.clients.admin.ConsumerGroupDescription;
import org.apache.kafka.common.errors.GroupIdNotFoundException;

/** What a cluster knows of the lanes' consumer groups. */
public final class LaneGroups {
    private LaneGroups() {}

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
