package dev.streamjudge.stream.cluster;

import dev.streamjudge.stream.cluster.TopicSetup.Partitions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.utils.SecurityUtils;

/**
 * Makes sure that the topics of a role exist and that this principal may use them, before anything is sent. It asks for
 * each by name, because a list of topics leaves out those that the principal may not see.
 */
public final class TopicAccess {
    private static final int LOOKS_FOR_NEW_TOPICS = 500;
    private static final Duration PAUSE = Duration.ofMillis(20);

    private TopicAccess() {}

    /** Creates the missing topics, and returns once they can be used. A client that has its own leaves the others. */
    public static void prepare(Cluster cluster, Role role, Partitions partitions) {
        cluster.insist(() -> {
            List<String> missing = missing(cluster, role);
            if (role == Role.GRADER || role == Role.SERVICE || !missing.isEmpty()) {
                try {
                    TopicSetup.createMissing(cluster, partitions);
                } catch (ClusterException e) {
                    if (!e.isDenial() || missing.isEmpty()) {
                        throw e;
                    }
                    throw new ClusterException("there is no topic " + missing.get(0)
                            + ", and this principal may not create the topics; check --topic-prefix, create them, or"
                            + " grant it Create on them");
                }
            }
            if (!missing.isEmpty()) {
                awaitNew(() -> missing(cluster, role));
            }
            return true;
        });
        if (role == Role.SERVICE) {
            OptionalTopics.prepare(cluster, partitions);
        }
    }

    /** A broker hears of a new topic after its creator does, and on a busy host much later. */
    static void awaitNew(Supplier<List<String>> stillMissing) {
        int looks = 0;
        for (List<String> missing = stillMissing.get(); !missing.isEmpty(); missing = stillMissing.get()) {
            if (++looks == LOOKS_FOR_NEW_TOPICS) {
                throw ClusterException.temporary("the new topic " + missing.get(0) + " is not ready");
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    /** Throws unless the submissions and their outcomes exist and may be read. It creates nothing. */
    public static void requireHistory(Cluster cluster) {
        List<String> missing = missing(cluster, Role.HISTORY_READER);
        if (!missing.isEmpty()) {
            throw new ClusterException("there is no topic " + missing.get(0) + "; check --topic-prefix");
        }
    }

    /** Returns the role's topics that do not exist, and throws if it lacks a permission. */
    private static List<String> missing(Cluster cluster, Role role) {
        Map<String, List<AclOperation>> needs = needs(cluster, role);
        var described = cluster.admin()
                .describeTopics(needs.keySet(), new DescribeTopicsOptions().includeAuthorizedOperations(true))
                .topicNameValues();
        List<String> missing = new ArrayList<>();
        List<String> lacking = new ArrayList<>();
        needs.forEach((topic, needed) -> {
            try {
                var answer = Objects.requireNonNull(described.get(topic));
                needed.removeAll(allowed(Cluster.await("cannot look at the topic " + topic, answer), needed));
            } catch (ClusterException e) {
                if (e.getCause() instanceof UnknownTopicOrPartitionException) {
                    missing.add(topic);
                    return;
                } else if (!e.isDenial()) {
                    throw e;
                }
            }
            if (!needed.isEmpty()) {
                lacking.add(needed.stream().map(SecurityUtils::operationName).collect(Collectors.joining(" and "))
                        + " on the topic " + topic);
            }
        });
        if (!lacking.isEmpty()) {
            throw new ClusterException("permission denied; grant this principal " + String.join(", ", lacking)
                    + ", or check --topic-prefix");
        }
        return missing;
    }

    private static Map<String, List<AclOperation>> needs(Cluster cluster, Role role) {
        Map<String, List<AclOperation>> needs = new LinkedHashMap<>();
        for (String topic : role.reads(cluster.topics())) {
            needs.computeIfAbsent(topic, first -> new ArrayList<>()).add(AclOperation.READ);
        }
        for (String topic : role.writes(cluster.topics())) {
            needs.computeIfAbsent(topic, first -> new ArrayList<>()).add(AclOperation.WRITE);
        }
        return needs;
    }

    /** A cluster that describes a topic, and yet does not list Describe as allowed, does not report permissions. */
    static Set<AclOperation> allowed(TopicDescription topic, List<AclOperation> needed) {
        Set<AclOperation> reported = topic.authorizedOperations();
        return reported != null && reported.contains(AclOperation.DESCRIBE) ? reported : Set.copyOf(needed);
    }
}
