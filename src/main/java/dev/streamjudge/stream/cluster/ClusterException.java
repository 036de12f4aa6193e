package dev.streamjudge.stream.cluster;

import dev.streamjudge.stream.topology.SlowLane;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.GroupAuthorizationException;
import org.apache.kafka.common.errors.InvalidReplicationFactorException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.SaslAuthenticationException;
import org.apache.kafka.common.errors.SslAuthenticationException;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.protocol.Errors;

/** Kafka cannot be reached or used. The message is one line for the user. */
public final class ClusterException extends RuntimeException {
    private final boolean temporary;

    public ClusterException(String message) {
        this(message, false);
    }

    /** Adds what Kafka says went wrong and, where we know it, what to do. */
    public ClusterException(String message, Throwable cause) {
        super(message + ": " + explain(cause), cause);
        // There are too few brokers for a new topic while one of them is fenced.
        temporary = chain(cause)
                .anyMatch(link ->
                        link instanceof RetriableException || link instanceof InvalidReplicationFactorException);
    }

    private ClusterException(String message, boolean temporary) {
        super(message);
        this.temporary = temporary;
    }

    /** Returns one that may go away by itself. */
    public static ClusterException temporary(String message) {
        return new ClusterException(message, true);
    }

    /** Returns {@code thrown} itself if it is a sentence of ours already. */
    public static ClusterException of(String message, Throwable thrown) {
        return thrown instanceof ClusterException explained ? explained : new ClusterException(message, thrown);
    }

    boolean isTemporary() {
        return temporary;
    }

    /** Tells whether Kafka refused for lack of a permission. */
    public boolean isDenial() {
        return isCausedBy(this, AuthorizationException.class);
    }

    public static boolean isCausedBy(Throwable thrown, Class<? extends Throwable> type) {
        return chain(thrown).anyMatch(type::isInstance);
    }

    private static Stream<Throwable> chain(Throwable thrown) {
        return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause);
    }

    private static String explain(Throwable thrown) {
        String said = deepestMessage(thrown);
        for (Throwable cause : chain(thrown).toList()) {
            if (cause instanceof AuthorizationException denial) {
                return explainDenial(denial);
            } else if (cause instanceof SslAuthenticationException) {
                return "the TLS handshake failed (" + said
                        + "); check the host's name and the ssl settings in --config";
            } else if (cause instanceof SaslAuthenticationException) {
                return said + "; check the credentials in --config";
            } else if (cause instanceof AuthenticationException) {
                return said + "; check security.protocol and sasl.mechanism in --config";
            } else if (cause instanceof ConfigException) {
                return said + "; correct that setting";
            } else if (cause instanceof UnknownTopicOrPartitionException) {
                return "there is no such topic; `streamjudge serve` creates it when it starts";
            }
        }
        // The producer reports this refusal by its text alone.
        return said.contains(Errors.INVALID_TRANSACTION_TIMEOUT.message())
                ? "the brokers refuse its transaction time-out; set their transaction.max.timeout.ms to at least "
                        + SlowLane.TRANSACTION_TIMEOUT.toMillis()
                : said;
    }

    private static String explainDenial(AuthorizationException denial) {
        if (denial instanceof GroupAuthorizationException) {
            return "permission denied; grant this principal Read on that group";
        }
        String where = denial instanceof TopicAuthorizationException onTopics
                        && !onTopics.unauthorizedTopics().isEmpty()
                ? " on the topic " + String.join(" and ", new TreeSet<>(onTopics.unauthorizedTopics()))
                : " (" + deepestMessage(denial) + ")";
        return "permission denied" + where + "; grant this principal what docs/service.md lists under Permissions";
    }

    /** The deepest cause is where Kafka says what went wrong. */
    private static String deepestMessage(Throwable thrown) {
        return chain(thrown)
                .map(Throwable::getMessage)
                .filter(Objects::nonNull)
                .reduce(thrown.toString(), (outer, inner) -> inner)
                .lines()
                .findFirst()
                .orElse("");
    }
}
