package dev.streamjudge.stream.topology;

import java.util.List;
import java.util.stream.Stream;

/** The lanes of an installation. Their topics, routing, starting and health all follow from this list. */
public final class Lanes {
    public static final SlowLane SLOW = new SlowLane("slow", "work", submission -> true);

    /** A submission goes to the first slow lane that takes it, so a new one goes before {@link #SLOW}. */
    public static final FastLane FAST = new FastLane(List.of(SLOW));

    private Lanes() {}

    public static List<SlowLane> slow() {
        return FAST.slowLanes();
    }

    /** Returns the fast lane, and then the slow ones. */
    public static List<Lane> all() {
        return Stream.<Lane>concat(Stream.of(FAST), slow().stream()).toList();
    }
}
