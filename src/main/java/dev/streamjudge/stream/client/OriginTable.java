package dev.streamjudge.stream.client;

import dev.streamjudge.event.Origin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map from places in one topic to shared values, at four bytes an offset. */
public final class OriginTable<V> {
    private static final int BLOCK_SIZE = 1024;

    private record Block(int partition, long number) {}

    private final Map<Block, List<@Nullable V>> blocks = new HashMap<>();

    public void put(Origin origin, V value) {
        blocks.computeIfAbsent(blockOf(origin), block -> new ArrayList<>(Collections.nCopies(BLOCK_SIZE, null)))
                .set(Math.floorMod(origin.offset(), BLOCK_SIZE), value);
    }

    public @Nullable V get(Origin origin) {
        List<@Nullable V> block = blocks.get(blockOf(origin));
        return block == null ? null : block.get(Math.floorMod(origin.offset(), BLOCK_SIZE));
    }

    private static Block blockOf(Origin origin) {
        return new Block(origin.partition(), Math.floorDiv(origin.offset(), BLOCK_SIZE));
    }
}
