package dev.streamjudge.stream.cluster;

import dev.streamjudge.stream.cluster.TopicSetup.Partitions;
import dev.streamjudge.stream.topology.Lane;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.OptionalTopic;
import dev.streamjudge.stream.topology.Topics;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Finds out which optional topics a principal may use. The cluster's {@link Topics} say so from then on. */
public final class OptionalTopics {
    private static final List<AclOperation> READ = List.of(AclOperation.READ);
    private static final List<AclOperation> READ_AND_WRITE = List.of(AclOperation.READ, AclOperation.WRITE);

    /** What a principal finds when it asks for a topic. */
    public enum TopicState {
        USABLE,
        MISSING,
        DENIED
    }

    private OptionalTopics() {}

    /** For a grader, which creates those that are missing if it may. */
    static void prepare(Cluster cluster, Partitions partitions) {
        Set<OptionalTopic> usable = EnumSet.allOf(OptionalTopic.class);
        if (!cluster.insist(() -> mayRun(cluster, Lanes.BULK))) {
            usable.remove(OptionalTopic.WORK_BULK);
        }
        usable.removeIf(topic -> {
            List<AclOperation> needed = topic == OptionalTopic.PROBLEMS ? READ : READ_AND_WRITE;
            return createIfMissing(cluster, topic, needed, partitions) != TopicState.USABLE;
        });
        cluster.use(usable);
    }

    /** For whoever must see all work that waits. It creates nothing. */
    public static TopicState findBulkWork(Cluster cluster) {
        TopicState state = stateOf(cluster, OptionalTopic.WORK_BULK);
        if (state == TopicState.USABLE) {
            Set<OptionalTopic> usable = EnumSet.of(OptionalTopic.WORK_BULK);
            usable.addAll(cluster.topics().usable());
            cluster.use(usable);
        }
        return state;
    }

    /** Tells whether a topic can be read. */
    public static TopicState stateOf(Cluster cluster, OptionalTopic topic) {
        return cluster.insist(() -> look(cluster, cluster.topics().nameOf(topic), READ));
    }

    /** Creates the topic of published problems if it is missing, and throws unless it may be read and written. */
    public static void prepareToPublish(Cluster cluster) {
        if (createIfMissing(cluster, OptionalTopic.PROBLEMS, READ_AND_WRITE, Partitions.forService(1))
                != TopicState.USABLE) {
            throw new ClusterException("permission denied; grant this principal Read and Write on the topic "
                    + cluster.topics().nameOf(OptionalTopic.PROBLEMS) + ", and Create if that does not exist");
        }
    }

    /** Returns a sentence for each topic that a grader does without. */
    public static List<String> warnings(Topics topics) {
        return Stream.of(OptionalTopic.values())
                .filter(topic -> !topics.has(topic))
                .map(topic ->
                        topic.loss() + ", as this principal may not use or create the topic " + topics.nameOf(topic)
                                + (topic == OptionalTopic.WORK_BULK
                                        ? " or run the application " + Lanes.BULK.applicationId(topics)
                                        : ""))
                .toList();
    }

    private static TopicState createIfMissing(
            Cluster cluster, OptionalTopic topic, List<AclOperation> needed, Partitions partitions) {
        String name = cluster.topics().nameOf(topic);
        TopicState state = cluster.insist(() -> look(cluster, name, needed));
        if (state != TopicState.MISSING) {
            return state;
        }
        try {
            return cluster.insist(() -> {
                TopicSetup.createMissing(cluster, List.of(name), partitions);
                TopicAccess.awaitNew(
                        () -> look(cluster, name, needed) == TopicState.MISSING ? List.of(name) : List.of());
                return look(cluster, name, needed);
            });
        } catch (ClusterException e) {
            // A policy may refuse more topics or partitions, which must not stop a grader that has run without them.
            if (e.isDenial() || AllowedSettings.isRefusal(e)) {
                return TopicState.DENIED;
            }
            throw e;
        }
    }

    private static TopicState look(Cluster cluster, String topic, List<AclOperation> needed) {
        var answer = cluster.admin()
                .describeTopics(List.of(topic), new DescribeTopicsOptions().includeAuthorizedOperations(true))
                .allTopicNames();
        try {
            return Cluster.await("cannot look at the topic " + topic, answer).values().stream()
                            .allMatch(
                                    found -> TopicAccess.allowed(found, needed).containsAll(needed))
                    ? TopicState.USABLE
                    : TopicState.DENIED;
        } catch (ClusterException e) {
            if (e.getCause() instanceof UnknownTopicOrPartitionException) {
                return TopicState.MISSING;
            } else if (e.isDenial()) {
                return TopicState.DENIED;
            }
            throw e;
        }
    }

    /** Read on a group and Write on a transactional id imply Describe, which Kafka checks before it looks for either. */
    private static boolean mayRun(Cluster cluster, Lane lane) {
        String id = lane.applicationId(cluster.topics());
        return mayDescribe(cluster.admin().listConsumerGroupOffsets(id).all())
                && mayDescribe(
                        cluster.admin().describeTransactions(List.of(id + "-")).all());
    }

    private static boolean mayDescribe(Future<?> answer) {
        try {
            Cluster.await("cannot check the permissions", answer);
            return true;
        } catch (ClusterException e) {
            if (e.isTemporary()) {
                throw e;
            }
            return !e.isDenial();
        }
    }
}
