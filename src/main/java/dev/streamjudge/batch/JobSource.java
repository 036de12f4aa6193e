package dev.streamjudge.batch;

import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.problem.Problems;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What a job has to send. */
public interface JobSource {
    /** Returns null after the last. */
    @Nullable
    Outgoing next() throws IOException;

    static JobSource of(Items items, Problems problems) {
        return () -> {
            Item item = items.next();
            return item == null ? null : Outgoing.of(item, problems);
        };
    }
}
