package dev.streamjudge.stream.client;

import dev.streamjudge.event.Origin;
import java.util.HashMap;
import java.util.Map;

/** A map from places in one topic to numbers, at eight bytes an offset. What was never put is 0. */
public final class OriginLongs {
    private static final int BLOCK_SIZE = 1024;

    private record LongBlock(int partition, long number) {}

    private final Map<LongBlock, long[]> blocks = new HashMap<>();

    public void put(Origin origin, long value) {
        blocks.computeIfAbsent(blockOf(origin), block -> new long[BLOCK_SIZE])[
                Math.floorMod(origin.offset(), BLOCK_SIZE)] = value;
    }

    public long get(Origin origin) {
        long[] block = blocks.get(blockOf(origin));
        return block == null ? 0 : block[Math.floorMod(origin.offset(), BLOCK_SIZE)];
    }

    private static LongBlock blockOf(Origin origin) {
        return new LongBlock(origin.partition(), Math.floorDiv(origin.offset(), BLOCK_SIZE));
    }
}
