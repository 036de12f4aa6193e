package dev.streamjudge.report.course;

import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import java.util.function.Consumer;

/** Tells of graded work that reaches neither a roster nor a feedback page, as it has no author. */
public final class Unattributed implements Report {
    private final Consumer<String> notices;
    private long count;
    private String first = "";

    public Unattributed(Consumer<String> notices) {
        this.notices = notices;
    }

    @Override
    public void add(Row row) {
        if (row instanceof Row.Graded
                && !row.isCustomRun()
                && Labels.author(row).equals(Labels.NO_AUTHOR)) {
            if (count == 0) {
                first = row.id();
            }
            count++;
        }
    }

    @Override
    public void finish() {
        if (count > 0) {
            notices.accept("submissions without an author, which count for nobody: " + count + ", such as " + first
                    + "; --author-from says where a path names one");
        }
    }
}
