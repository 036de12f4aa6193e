package dev.streamjudge.stream.cluster;

import dev.streamjudge.stream.topology.Topics;
import java.util.List;

/** What a process does on a cluster, which decides the topics that it needs and its permissions on them. */
public enum Role {
    /** Produces submissions. */
    SUBMITTER,
    /** Produces submissions and reads their outcomes. */
    SUBMITTER_AND_READER,
    /** Reads submissions and outcomes. */
    HISTORY_READER,
    /** Runs the lanes, and reads the outcomes for look-ups. */
    GRADER,
    /** A grader that also uses as many of the optional topics as it may. */
    SERVICE;

    List<String> reads(Topics topics) {
        return switch (this) {
            case SUBMITTER -> List.of();
            case SUBMITTER_AND_READER -> topics.outcomes();
            case HISTORY_READER -> List.of(topics.submissions(), topics.verdicts(), topics.rejections());
            case GRADER, SERVICE -> topics.all();
        };
    }

    List<String> writes(Topics topics) {
        return switch (this) {
            case SUBMITTER, SUBMITTER_AND_READER -> List.of(topics.submissions());
            case HISTORY_READER -> List.of();
            case GRADER, SERVICE ->
                topics.all().stream()
                        .filter(topic -> !topic.equals(topics.submissions()))
                        .toList();
        };
    }
}
