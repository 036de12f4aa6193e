package dev.streamjudge.stream.cluster;

import org.jspecify.annotations.Nullable;

/** Kafka cannot be reached or used. The message is one line for the user. */
public final class ClusterException extends RuntimeException {
    public ClusterException(String message) {
        super(message);
    }

    /** Adds the deepest cause's message, which is where Kafka says what went wrong. */
    public ClusterException(String message, Throwable cause) {
        super(message + ": " + deepestMessage(cause), cause);
    }

    private static String deepestMessage(Throwable thrown) {
        String message = thrown.toString();
        for (@Nullable Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause.getMessage() != null) {
                message = cause.getMessage();
            }
        }
        return message.lines().findFirst().orElse("");
    }
}
