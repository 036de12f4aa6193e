package dev.streamjudge.report;

import dev.streamjudge.course.SiteMark;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** Which of an author's attempts at a problem counts. */
public enum AttemptRule {
    BEST,
    LAST;

    /** When an attempt was made, as far as that is known. */
    public record Moment(@Nullable OffsetDateTime time, long upload) {
        public static Moment of(Row row) {
            return new Moment(
                    row.details().submittedAt(),
                    row.mark().map(SiteMark::upload).orElse(0L));
        }

        /** Where nothing tells two apart, the one that was read later is the later. */
        public boolean follows(Moment readEarlier) {
            return (time != null && readEarlier.time != null && !time.isEqual(readEarlier.time))
                    ? time.isAfter(readEarlier.time)
                    : upload >= readEarlier.upload;
        }
    }
}
