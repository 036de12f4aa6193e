package dev.streamjudge.stream.topology;

import java.util.List;
import java.util.stream.Stream;

/** The names of one installation's topics. Installations on one cluster differ in their prefix. */
public record Topics(String prefix) {
    /** Above the limit of an event, so that a larger one arrives and gets its rejection. */
    public static final int MAX_RECORD_BYTES = 10 << 20;

    public static final int MAX_PREFIX = 150;

    public Topics {
        if (prefix.length() > MAX_PREFIX || !prefix.matches("[A-Za-z0-9._-]*")) {
            throw new IllegalArgumentException(
                    "a topic prefix is up to " + MAX_PREFIX + " letters, digits, dots, _ and -");
        }
    }

    public String submissions() {
        return prefix + "submissions";
    }

    public String verdicts() {
        return prefix + "verdicts";
    }

    public String rejections() {
        return prefix + "rejections";
    }

    public String work(SlowLane lane) {
        return prefix + lane.topic();
    }

    public List<String> allWork() {
        return Lanes.slow().stream().map(this::work).toList();
    }

    public String results() {
        return prefix + "results";
    }

    public List<String> all() {
        return Stream.concat(Stream.of(submissions(), verdicts(), rejections(), results()), allWork().stream())
                .toList();
    }

    /** Returns the transactional id under which replays publish. */
    public String replayId() {
        return prefix + "streamjudge-replay";
    }
}
