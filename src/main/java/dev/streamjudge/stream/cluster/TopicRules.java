package dev.streamjudge.stream.cluster;

import dev.streamjudge.stream.record.TopicRule;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.DescribeConfigsOptions;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;

/**
 * Knows which records the topics take: from their settings, and from what they have refused. A principal that may not
 * describe settings has only the refusals to go by.
 */
public final class TopicRules {
    private static final Duration ASK_AGAIN = Duration.ofSeconds(30);
    private static final int TIMEOUT_MS = 3000;

    /** The rule that the settings gave, and that rule as refusals have tightened it since. */
    private record KnownRule(TopicRule described, TopicRule actual, long askedAt) {}

    private final Admin admin;
    private final Map<String, KnownRule> known = new ConcurrentHashMap<>();

    public TopicRules(Admin admin) {
        this.admin = admin;
    }

    public TopicRule of(String topic) {
        KnownRule rule = known.get(topic);
        return (rule == null || System.nanoTime() - rule.askedAt() > ASK_AGAIN.toNanos() ? ask(topic) : rule).actual();
    }

    /** Learns that a topic has refused a record of this size. */
    public void refusedSize(String topic, int bytes) {
        KnownRule rule = ask(topic);
        if (rule.actual().maxBytes() >= bytes) {
            String limit = "the topic " + topic + " has a max.message.bytes below " + bytes;
            tighten(topic, rule, new TopicRule(bytes - 1, limit, rule.actual().needsKey()));
        }
    }

    /** Learns that a topic has refused a record without a key. */
    public void refusedMissingKey(String topic) {
        KnownRule rule = ask(topic);
        tighten(
                topic,
                rule,
                new TopicRule(rule.actual().maxBytes(), rule.actual().limit(), true));
    }

    private void tighten(String topic, KnownRule rule, TopicRule actual) {
        known.put(topic, new KnownRule(rule.described(), actual, rule.askedAt()));
    }

    private KnownRule ask(String topic) {
        Optional<TopicRule> answer = describe(topic);
        return known.compute(topic, (name, before) -> {
            TopicRule described = answer.orElse(before == null ? TopicRule.ours(topic) : before.described());
            TopicRule actual = before != null && before.described().equals(described) ? before.actual() : described;
            return new KnownRule(described, actual, System.nanoTime());
        });
    }

    private Optional<TopicRule> describe(String topic) {
        ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic);
        var answer = admin.describeConfigs(List.of(resource), new DescribeConfigsOptions().timeoutMs(TIMEOUT_MS));
        try {
            return Cluster.await("cannot check the topic " + topic, answer.all()).values().stream()
                    .findAny()
                    .map(config -> ruleIn(topic, config));
        } catch (ClusterException e) {
            return Optional.empty();
        }
    }

    private static TopicRule ruleIn(String topic, Config config) {
        String batch = TopicConfig.MAX_MESSAGE_BYTES_CONFIG;
        String unpacked = TopicConfig.MAX_DECOMPRESSED_MESSAGE_BYTES_CONFIG;
        String lower = bytes(config, unpacked) < bytes(config, batch) ? unpacked : batch;
        boolean compacted = value(config, TopicConfig.CLEANUP_POLICY_CONFIG)
                .filter(policy -> policy.contains(TopicConfig.CLEANUP_POLICY_COMPACT))
                .isPresent();
        return TopicRule.of(topic, lower, bytes(config, lower), compacted);
    }

    private static int bytes(Config config, String setting) {
        return value(config, setting).map(Integer::valueOf).orElse(Integer.MAX_VALUE);
    }

    private static Optional<String> value(Config config, String setting) {
        return Optional.ofNullable(config.get(setting)).map(ConfigEntry::value);
    }
}
