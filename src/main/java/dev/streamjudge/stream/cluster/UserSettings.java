package dev.streamjudge.stream.cluster;

import java.util.Map;
import java.util.TreeMap;

/**
 * Refuses the Kafka client properties that would lose or double outcomes. It lets those pass that the clients' own
 * settings replace, so that a file that other programs share can be used as it is.
 */
public final class UserSettings {
    /** Kafka Streams passes a setting with one of these on to its clients. */
    private static final String ANY_CLIENT = "(((main|restore|global)\\.)?consumer\\.|producer\\.|admin\\.)*";

    private static final String LANES_CONSUMER = "main\\.consumer\\.";
    private static final String ERRORS = "org.apache.kafka.streams.errors.";
    private static final String NO_VALUE = "(?!)";

    /** Names, and their values that do no harm, both as regular expressions. */
    private static final Map<String, String> HARMLESS = Map.ofEntries(
            Map.entry(LANES_CONSUMER + "isolation.level", "read_committed"),
            Map.entry(LANES_CONSUMER + "enable.auto.commit", "false"),
            Map.entry(LANES_CONSUMER + "group.protocol", "classic"),
            Map.entry(ANY_CLIENT + "enable.idempotence", "true"),
            Map.entry(ANY_CLIENT + "retries", ".*[1-9].*"),
            Map.entry(ANY_CLIENT + "transaction.two.phase.commit.enable", "false"),
            Map.entry("transactional.id", NO_VALUE),
            Map.entry("(default.)?deserialization.exception.handler", ERRORS + "LogAndFailExceptionHandler"),
            Map.entry("(default.)?production.exception.handler", ERRORS + "DefaultProductionExceptionHandler"),
            Map.entry("processing.exception.handler", ERRORS + "LogAndFailProcessingExceptionHandler"),
            Map.entry("errors.dead.letter.queue.topic.name", NO_VALUE),
            Map.entry("__processing.threads.enabled__", "false"));

    private UserSettings() {}

    /**
     * Returns the settings as they are.
     *
     * @throws IllegalArgumentException with the name of one that would break the guarantees
     */
    public static Map<String, String> checked(Map<String, String> settings) {
        new TreeMap<>(settings)
                .forEach((name, value) -> HARMLESS.forEach((names, harmless) -> {
                    if (name.matches(names) && !value.strip().matches("(?i)" + harmless)) {
                        throw new IllegalArgumentException("the setting " + name + "=" + value
                                + " would break the guarantee of one outcome for each submission; remove it");
                    }
                }));
        return settings;
    }
}
