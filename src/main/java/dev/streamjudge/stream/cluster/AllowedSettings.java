package dev.streamjudge.stream.cluster;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.InvalidConfigurationException;
import org.apache.kafka.common.errors.InvalidRequestException;
import org.apache.kafka.common.errors.PolicyViolationException;

/** Finds which of a new topic's settings a cluster allows, by asking it to validate them one at a time. */
final class AllowedSettings {
    /** Exact classes, since Kafka's exceptions for missing permissions extend one of them. */
    private static final Set<Class<?>> REFUSALS =
            Set.of(InvalidConfigurationException.class, InvalidRequestException.class, PolicyViolationException.class);

    private static final List<String> SMALLER_RECORDS =
            Stream.of(8 << 20, 4 << 20, 2 << 20).map(String::valueOf).toList();

    private AllowedSettings() {}

    static boolean isRefusal(ClusterException failure) {
        Throwable cause = failure.getCause();
        return cause != null && REFUSALS.contains(cause.getClass());
    }

    /** Returns the topic without the settings that are refused, and with a lower size limit if that is allowed. */
    static NewTopic of(Cluster cluster, NewTopic wanted) {
        Map<String, String> allowed = new HashMap<>();
        wanted.configs().forEach((name, value) -> {
            List<String> others = name.equals(TopicConfig.MAX_MESSAGE_BYTES_CONFIG) ? SMALLER_RECORDS : List.of();
            for (String candidate :
                    Stream.concat(Stream.of(value), others.stream()).toList()) {
                allowed.put(name, candidate);
                if (isValid(cluster, with(wanted, allowed))) {
                    return;
                }
            }
            allowed.remove(name);
        });
        return with(wanted, allowed);
    }

    private static NewTopic with(NewTopic topic, Map<String, String> settings) {
        return new NewTopic(topic.name(), topic.numPartitions(), topic.replicationFactor())
                .configs(Map.copyOf(settings));
    }

    private static boolean isValid(Cluster cluster, NewTopic topic) {
        var answer = cluster.admin().createTopics(List.of(topic), new CreateTopicsOptions().validateOnly(true));
        try {
            Cluster.await("cannot create the topic " + topic.name(), answer.all());
            return true;
        } catch (ClusterException e) {
            if (isRefusal(e)) {
                return false;
            }
            throw e;
        }
    }
}
