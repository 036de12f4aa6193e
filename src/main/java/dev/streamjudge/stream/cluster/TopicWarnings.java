package dev.streamjudge.stream.cluster;

import dev.streamjudge.stream.record.TopicRule;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Finds the settings of existing topics that would drop history or large records, or let in a record of any size. */
public final class TopicWarnings {
    private static final String UNPACKED = TopicConfig.MAX_DECOMPRESSED_MESSAGE_BYTES_CONFIG;

    private TopicWarnings() {}

    /** Returns a line for each topic that has any, with the settings that mend it. */
    public static List<String> of(Cluster cluster) {
        List<ConfigResource> topics = cluster.topics().kept().stream()
                .map(topic -> new ConfigResource(ConfigResource.Type.TOPIC, topic))
                .toList();
        var described = cluster.admin().describeConfigs(topics).values();
        Set<String> warnings = new TreeSet<>();
        described.forEach((topic, answer) -> {
            try {
                warnings.addAll(of(topic.name(), Cluster.await("cannot check the topic " + topic.name(), answer)));
            } catch (ClusterException e) {
                // A broker may not have heard of a topic that we have just made, with the right settings.
                if (!(e.getCause() instanceof UnknownTopicOrPartitionException)) {
                    warnings.add(String.valueOf(e.getMessage()));
                }
            }
        });
        return List.copyOf(warnings);
    }

    static List<String> of(String topic, Config config) {
        List<String> warnings = new ArrayList<>();
        warning(topic, config).ifPresent(warnings::add);
        if (config.get(UNPACKED) == null) {
            warnings.add("this cluster lacks the topic setting " + UNPACKED + ", so one compressed record can unpack to"
                    + " more than a grader's memory; upgrade Kafka, or let only trusted producers write");
        }
        return warnings;
    }

    private static Optional<String> warning(String topic, Config config) {
        Set<String> harms = new LinkedHashSet<>();
        List<String> found = new ArrayList<>();
        List<String> wanted = new ArrayList<>();
        new TreeMap<>(TopicSetup.KEEP_EVERYTHING).forEach((name, right) -> {
            ConfigEntry entry = config.get(name);
            String value = entry == null || entry.value() == null ? right : entry.value();
            boolean isSize = name.equals(TopicConfig.MAX_MESSAGE_BYTES_CONFIG);
            if (isSize ? Long.parseLong(value) < Long.parseLong(right) : !value.equals(right)) {
                harms.add(isSize ? "refuse large records" : "drop history");
                found.add(name + "=" + value);
                wanted.add(name + "=" + right);
            }
        });
        ConfigEntry unpacked = config.get(UNPACKED);
        if (unpacked != null
                && unpacked.value() != null
                && Long.parseLong(unpacked.value()) > TopicRule.MAX_RECORD_BYTES) {
            harms.add("take compressed records that can exhaust a grader's memory");
            found.add(UNPACKED + "=" + unpacked.value());
            wanted.add(UNPACKED + "=" + TopicRule.MAX_RECORD_BYTES);
        }
        return harms.isEmpty()
                ? Optional.empty()
                : Optional.of("the topic " + topic + " will " + String.join(" and ", harms) + " with "
                        + String.join(",", found) + "; set " + String.join(",", wanted));
    }
}
