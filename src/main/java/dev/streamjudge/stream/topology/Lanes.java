package dev.streamjudge.stream.topology;

import java.time.Duration;

/** The lanes that there are. {@link Topics#lanes} tells which of them an installation runs. */
public final class Lanes {
    public static final FastLane FAST = new FastLane();
    public static final SlowLane SLOW = new SlowLane("slow", "work", Duration.ZERO);
    public static final SlowLane BULK = new SlowLane("bulk", OptionalTopic.WORK_BULK.topic(), Duration.ofMinutes(1));

    private Lanes() {}
}
