package dev.streamjudge.report;

import dev.streamjudge.course.SiteMark;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** Which of an author's attempts at a problem counts. */
public enum AttemptRule {
    BEST,
    LAST;

    /**
     * When an attempt was made, as far as that is known.
     *
     * @param downloaded whether it is from a course site, which hands out each student's files in no order of time
     */
    public record Moment(@Nullable OffsetDateTime time, long upload, boolean downloaded) {
        public static Moment of(Row row) {
            return new Moment(
                    row.details().submittedAt(),
                    row.mark().map(SiteMark::upload).orElse(0L),
                    row.mark().isPresent());
        }

        /** The programs of one upload, folder or commit are one attempt, which is as good as the best of them. */
        public boolean isOneWith(Moment other) {
            return downloaded && equals(other);
        }

        /** Where nothing tells two apart, the one that was read later is the later. */
        public boolean follows(Moment readEarlier) {
            return (time != null && readEarlier.time != null && !time.isEqual(readEarlier.time))
                    ? time.isAfter(readEarlier.time)
                    : upload >= readEarlier.upload;
        }
    }
}
