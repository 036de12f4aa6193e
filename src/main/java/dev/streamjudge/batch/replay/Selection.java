package dev.streamjudge.batch.replay;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.report.RecordedWords;
import dev.streamjudge.report.Row;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which submissions to replay. All parts must hold, and an empty collection holds for all.
 *
 * @param from included, like {@code to}; both go by {@code submittedAt}, or else by the record's time
 * @param problems canonical ids
 * @param previous verdict codes or an earlier judge's words, or {@code NONE} for submissions that have no verdict
 * @param against where the old verdicts come from
 * @param words reads those of an earlier judge
 */
public record Selection(
        Instant from,
        Instant to,
        Set<String> problems,
        Set<String> authors,
        List<OffsetRange> offsets,
        Set<String> previous,
        boolean staleOnly,
        Baseline against,
        RecordedWords words) {
    public static final String NO_VERDICT = "NONE";

    /** Offsets with both ends included, in one partition or, if that is null, in each. */
    public record OffsetRange(@Nullable Integer partition, long first, long last) {
        boolean holds(Origin origin) {
            return (partition == null || partition == origin.partition())
                    && first <= origin.offset()
                    && origin.offset() <= last;
        }
    }

    boolean admits(Origin origin) {
        return offsets.isEmpty() || offsets.stream().anyMatch(range -> range.holds(origin));
    }

    Row.Previous previousOf(Submission submission, LiveOutcome live) {
        return against == Baseline.VERDICTS
                ? live.previous()
                : Row.Previous.recordedIn(submission.details(), words::respelt);
    }

    boolean admits(Submission submission, long recordTime, Row.Previous old) {
        Details details = submission.details();
        Instant time = details.submittedAt() == null
                ? Instant.ofEpochMilli(recordTime)
                : details.submittedAt().toInstant();
        return !time.isBefore(from)
                && !time.isAfter(to)
                && (problems.isEmpty() || problems.contains(submission.problem()))
                && (authors.isEmpty() || (details.author() != null && authors.contains(details.author())))
                && (previous.isEmpty() || previous.contains(Objects.requireNonNullElse(old.verdict(), NO_VERDICT)));
    }
}
