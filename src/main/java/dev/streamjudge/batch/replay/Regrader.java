package dev.streamjudge.batch.replay;

import dev.streamjudge.batch.JobSource;
import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Submission;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.report.Report;
import java.io.IOException;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Who grades a replay. Neither kind lets a verdict reach the live topic. */
public abstract sealed class Regrader permits LocalRegrader, ClusterRegrader {
    private final Judge judge;

    Regrader(Judge judge) {
        this.judge = judge;
    }

    /** Returns this process's judge, which at least knows the spellings of problems and languages. */
    final Judge judge() {
        return judge;
    }

    /** Throws for a submission that is certain to be rejected. */
    abstract void admit(Submission submission, @Nullable String key, LiveOutcome live) throws BadSubmissionException;

    /** Finds out under which conditions it grades, and warns of options that are not the live ones. */
    abstract Today today(LiveOutcomes live, Selection selection, OptionWarnings warnings) throws IOException;

    abstract void grade(JobSource source, Report report, LongConsumer progress) throws IOException;
}
