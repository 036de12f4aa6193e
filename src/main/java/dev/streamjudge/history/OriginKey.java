package dev.streamjudge.history;

import dev.streamjudge.event.Origin;

/** A submission's origin as one number, which orders by partition and then by offset. */
final class OriginKey {
    private static final int OFFSET_BITS = 44;

    private OriginKey() {}

    static boolean fits(Origin origin) {
        return origin.offset() >>> OFFSET_BITS == 0 && origin.partition() >>> (Long.SIZE - 1 - OFFSET_BITS) == 0;
    }

    static long of(Origin origin) {
        return ((long) origin.partition() << OFFSET_BITS) | origin.offset();
    }

    static long partitionIn(long key) {
        return key >> OFFSET_BITS;
    }
}
