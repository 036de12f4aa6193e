package dev.streamjudge.stream.topology;

import java.util.List;

/** The names of one installation's topics and applications. Installations on one cluster differ in their prefix. */
public record Topics(String prefix) {
    public static final Topics DEFAULT = new Topics("");

    /** Above the limit of an event, so that a larger one arrives and gets its rejection. */
    public static final int MAX_RECORD_BYTES = 10 << 20;

    public Topics {
        if (!prefix.matches("[A-Za-z0-9._-]{0,150}")) {
            throw new IllegalArgumentException("a topic prefix is up to 150 letters, digits, dots, _ and -");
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

    public String work() {
        return prefix + "work";
    }

    public String results() {
        return prefix + "results";
    }

    public List<String> all() {
        return List.of(submissions(), verdicts(), rejections(), work(), results());
    }

    public String fastLaneId() {
        return prefix + "streamjudge-fast";
    }

    /** The transactional id under which replays publish. */
    String replayId() {
        return prefix + "streamjudge-replay";
    }

    public String slowLaneId() {
        return prefix + "streamjudge-slow";
    }
}
