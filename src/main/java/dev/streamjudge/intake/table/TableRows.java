package dev.streamjudge.intake.table;

import dev.streamjudge.intake.item.Item;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The records of one table, in one format. */
public sealed interface TableRows permits CsvRows, JsonRows, SheetRows {
    /** Returns the next item, or null after the last. */
    @Nullable
    Item next() throws IOException;

    /** Returns about how many of the file's bytes the items so far have taken. */
    long bytesRead();
}
