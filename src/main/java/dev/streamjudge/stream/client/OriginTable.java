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
    private static final int PAGE_SIZE = 1024;

    private record Page(int partition, long number) {}

    private final Map<Page, List<@Nullable V>> pages = new HashMap<>();

    public void put(Origin origin, V value) {
        pages.computeIfAbsent(pageOf(origin), page -> new ArrayList<>(Collections.nCopies(PAGE_SIZE, null)))
                .set(Math.floorMod(origin.offset(), PAGE_SIZE), value);
    }

    public @Nullable V get(Origin origin) {
        List<@Nullable V> page = pages.get(pageOf(origin));
        return page == null ? null : page.get(Math.floorMod(origin.offset(), PAGE_SIZE));
    }

    private static Page pageOf(Origin origin) {
        return new Page(origin.partition(), Math.floorDiv(origin.offset(), PAGE_SIZE));
    }
}
