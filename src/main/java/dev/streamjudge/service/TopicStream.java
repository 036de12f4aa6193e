package dev.streamjudge.service;

import dev.streamjudge.stream.client.OutcomeCursor;
import dev.streamjudge.stream.client.OutcomeReader;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.topology.Topics;
import dev.streamjudge.web.events.OutcomeStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One client's stream of outcomes, with a reader of its own. Its places are offsets, so any grader can go on from them. */
final class TopicStream implements OutcomeStream {
    private final Topics topics;
    private final OutcomeCursor cursor = new OutcomeCursor();
    private final OutcomeReader reader;

    TopicStream(Cluster cluster, @Nullable String after) throws IOException {
        topics = cluster.topics();
        OutcomeCursor given = after == null
                ? null
                : OutcomeCursor.parse(after.strip(), topics)
                        .orElseThrow(() ->
                                new IllegalArgumentException("the event id must be one that /events has sent, or 0"));
        try {
            reader = OutcomeReader.following(cluster, ends -> {
                if (given != null && given.leadOver(ends) > 0) {
                    throw new IllegalArgumentException(
                            "the event id is past the end of the outcomes, so it is of another history");
                }
                cursor.advanceTo(given == null ? ends : given);
                return cursor;
            });
        } catch (ClusterException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public String place() {
        return cursor.text(topics);
    }

    @Override
    public List<PlacedOutcome> poll() throws IOException {
        List<PlacedOutcome> outcomes = new ArrayList<>();
        try {
            for (ScannedRecord record : reader.pollRecords(Cluster.FOLLOWER_WAIT)) {
                cursor.pass(record.origin());
                byte[] json = record.value();
                if (json != null && record.outcome().isPresent()) {
                    outcomes.add(new PlacedOutcome(place(), json));
                }
            }
        } catch (ClusterException e) {
            throw new IOException(e.getMessage(), e);
        }
        return outcomes;
    }

    @Override
    public void close() {
        reader.close();
    }
}
