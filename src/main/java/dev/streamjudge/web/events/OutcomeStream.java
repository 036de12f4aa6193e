package dev.streamjudge.web.events;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The outcomes from some place on, for one client. It is used by one thread. */
public interface OutcomeStream extends AutoCloseable {
    /** Opens streams. */
    interface StreamOpener {
        /**
         * Opens one that goes on after a place, or else with the next outcome.
         *
         * @throws IllegalArgumentException with a sentence for the client, if the place is none of this history
         * @throws IOException if Kafka does not answer
         */
        OutcomeStream open(@Nullable String after) throws IOException;
    }

    /** An outcome, and the place after it. */
    record PlacedOutcome(String place, byte[] json) {}

    /** Returns the place after all that {@link #poll} has returned. */
    String place();

    /** Returns the next outcomes, or none after a short wait. */
    List<PlacedOutcome> poll() throws IOException;

    @Override
    void close();
}
