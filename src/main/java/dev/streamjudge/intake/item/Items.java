package dev.streamjudge.intake.item;

import java.io.Closeable;
import java.io.IOException;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Items in input order, read as they are asked for. */
public interface Items extends Closeable {
    /** Returns the next item, or null after the last. It waits only while standard input has no whole record. */
    @Nullable
    Item next() throws IOException;

    /** Estimates how many items there are in all, if that can be told. Any thread may ask. */
    OptionalLong estimatedCount();
}
