package dev.streamjudge.stream.lane;

/**
 * How a lane of this process is doing.
 *
 * @param lag the offsets that it has yet to pass, on the whole cluster
 * @param detail why it is not grading, or empty
 */
public record LaneStatus(String name, State state, long lag, String detail) {
    /** Kafka Streams calls a lane running even while it loops on one record, so these go by its commits. */
    public enum State {
        STARTING,
        GRADING,
        STUCK,
        STOPPED
    }
}
