package dev.streamjudge.intake;

import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.table.TableFile;
import java.util.function.Supplier;

/** A piece of the input that is known but not yet read. */
sealed interface PendingInput {
    record OneItem(Supplier<Item> item) implements PendingInput {}

    /**
     * A table, which gives an item for each of its records.
     *
     * @param inTree whether it was found in a folder or zip, so that its name is its rows' path
     */
    record RowsOf(TableFile file, boolean inTree) implements PendingInput {}
}
