package dev.streamjudge.stream.client;

import dev.streamjudge.event.Origin;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** A set of places in one topic, at little more than one bit an offset. */
public final class OriginSet {
    private static final int PAGE_BITS = 8192;

    private record Page(int partition, long number) {}

    private final Map<Page, BitSet> pages = new HashMap<>();

    /** Returns false if it was there already. */
    public boolean add(Origin origin) {
        BitSet page = pages.computeIfAbsent(pageOf(origin), absent -> new BitSet());
        int bit = Math.floorMod(origin.offset(), PAGE_BITS);
        boolean isNew = !page.get(bit);
        page.set(bit);
        return isNew;
    }

    public boolean contains(Origin origin) {
        BitSet page = pages.get(pageOf(origin));
        return page != null && page.get(Math.floorMod(origin.offset(), PAGE_BITS));
    }

    public void addAll(OriginSet other) {
        other.pages.forEach((page, bits) ->
                pages.computeIfAbsent(page, absent -> new BitSet()).or(bits));
    }

    public void clear() {
        pages.clear();
    }

    private static Page pageOf(Origin origin) {
        return new Page(origin.partition(), Math.floorDiv(origin.offset(), PAGE_BITS));
    }
}
