package dev.streamjudge.broker;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Keeps the embedded broker and its controller from giving up on each other when their host is busy. */
final class BrokerTimeouts {
    private static final String NEVER = String.valueOf(Integer.MAX_VALUE);
    private static final String SESSION = "broker.session.timeout.ms";

    /** All the clients end with this broker, so a late heartbeat or an old transaction never means that one has died. */
    static final Map<String, String> FOR_ONE_JOB = Map.ofEntries(
            Map.entry(SESSION, NEVER),
            Map.entry("transaction.abort.timed.out.transaction.cleanup.interval.ms", NEVER),
            Map.entry("controlled.shutdown.enable", "false"));

    private BrokerTimeouts() {}

    /**
     * After a crash the controller waits out the dead broker's session before it lets the new one in, so only then is
     * the session short. The interval of the heartbeats is also how long the broker waits for an answer to one.
     */
    static Map<String, String> forLogIn(Path folder) {
        boolean crashed = Files.exists(folder.resolve("meta.properties"))
                && !Files.exists(folder.resolve(DataFolder.CLEAN_STOP_FILE));
        return Map.ofEntries(
                Map.entry("initial.broker.registration.timeout.ms", NEVER),
                Map.entry(SESSION, crashed ? "3000" : "30000"),
                Map.entry("broker.heartbeat.interval.ms", crashed ? "1000" : "2000"));
    }
}
