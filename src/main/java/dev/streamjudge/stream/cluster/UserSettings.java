package dev.streamjudge.stream.cluster;

import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Refuses the Kafka client properties that would lose or double outcomes. */
public final class UserSettings {
    /** Kafka Streams passes a setting with one of these on to its clients. */
    private static final Pattern PREFIX =
            Pattern.compile("^(((main|restore|global)\\.)?consumer\\.|producer\\.|admin\\.)+");

    private static final String ERRORS = "org.apache.kafka.streams.errors.";
    private static final String NO_VALUE = "(?!)";

    /** The values that do no harm, as regular expressions. */
    private static final Map<String, String> HARMLESS = Map.ofEntries(
            Map.entry("acks", "all|-1"),
            Map.entry("auto.offset.reset", "earliest"),
            Map.entry("deserialization.exception.handler", ERRORS + "LogAndFailExceptionHandler"),
            Map.entry("default.deserialization.exception.handler", ERRORS + "LogAndFailExceptionHandler"),
            Map.entry("production.exception.handler", ERRORS + "DefaultProductionExceptionHandler"),
            Map.entry("default.production.exception.handler", ERRORS + "DefaultProductionExceptionHandler"),
            Map.entry("processing.exception.handler", ERRORS + "LogAndFailProcessingExceptionHandler"),
            Map.entry("enable.auto.commit", "false"),
            Map.entry("enable.idempotence", "true"),
            Map.entry("errors.dead.letter.queue.topic.name", NO_VALUE),
            Map.entry("group.instance.id", NO_VALUE),
            Map.entry("group.protocol", "classic"),
            Map.entry("isolation.level", "read_committed"),
            Map.entry("max.in.flight.requests.per.connection", "[1-5]"),
            Map.entry("processing.guarantee", "exactly_once_v2"),
            Map.entry("retries", ".*[1-9].*"),
            Map.entry("transaction.two.phase.commit.enable", "false"),
            Map.entry("transactional.id", NO_VALUE),
            Map.entry("__processing.threads.enabled__", "false"));

    private UserSettings() {}

    /**
     * Returns the settings as they are.
     *
     * @throws IllegalArgumentException with the name of one that would break the guarantees
     */
    public static Map<String, String> checked(Map<String, String> settings) {
        new TreeMap<>(settings).forEach((name, value) -> {
            String harmless = HARMLESS.get(PREFIX.matcher(name).replaceFirst(""));
            if (harmless != null && !value.strip().matches("(?i)" + harmless)) {
                throw new IllegalArgumentException("the setting " + name + "=" + value
                        + " would break the guarantee of one outcome for each submission; remove it");
            }
        });
        return settings;
    }
}
