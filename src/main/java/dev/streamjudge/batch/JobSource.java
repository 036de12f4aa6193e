package dev.streamjudge.batch;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.Submission;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.report.RecordedWords;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What a job has to send. */
public interface JobSource {
    /** Returns null after the last. */
    @Nullable
    Outgoing next() throws IOException;

    static JobSource of(Items items, Problems problems, String priority, RecordedWords words) {
        return () -> {
            Item item = items.next();
            return item == null ? null : Outgoing.of(inOurWords(item, words), problems, priority);
        };
    }

    private static Item inOurWords(Item item, RecordedWords words) {
        if (!(item instanceof Item.Ready ready)) {
            return item;
        }
        Submission read = ready.submission();
        Details details = read.details();
        Details.Recorded recorded = details.recorded();
        if (recorded == null || recorded.verdict() == null) {
            return item;
        }
        recorded = new Details.Recorded(words.read(recorded.verdict()), recorded.timeMs(), recorded.memoryKb());
        return new Item.Ready(new Submission(
                read.id(),
                read.problem(),
                read.content(),
                new Details(details.author(), details.submittedAt(), details.path(), details.metadata(), recorded)));
    }
}
