package dev.streamjudge.cli;

/** Sets what is logged. It must be called before the first logger is made. */
final class Logs {
    private static final String PREFIX = "org.slf4j.simpleLogger.";

    private Logs() {}

    /** Logs next to nothing, unless {@code STREAMJUDGE_LOG} names a level for everything, Kafka included. */
    static void quiet() {
        System.setProperty(PREFIX + "defaultLogLevel", System.getenv().getOrDefault("STREAMJUDGE_LOG", "off"));
        // Kafka logs an error whenever a poll reaches our size limit, although nothing is wrong.
        System.setProperty(PREFIX + "log.org.apache.kafka.clients.consumer.internals.CompletedFetch", "off");
        // Whichever command creates the topics must say what the cluster refused.
        System.setProperty(PREFIX + "log.dev.streamjudge.stream.cluster.TopicSetup", "warn");
        System.setProperty(PREFIX + "showDateTime", "true");
        System.setProperty(PREFIX + "dateTimeFormat", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX");
        System.setProperty(PREFIX + "showShortLogName", "true");
    }

    /** Adds our own warnings, which the operator of a service needs. */
    static void forService() {
        if (System.getenv("STREAMJUDGE_LOG") == null) {
            System.setProperty(PREFIX + "log.dev.streamjudge", "info");
        }
    }
}
