package dev.streamjudge.report.course;

import dev.streamjudge.io.DateText;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;

/** A deadline. It includes the whole of its last minute, or of its day if it has no time. */
public record DueDate(ZonedDateTime lastMoment) {
    private static final DateTimeFormatter SHOWN = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    public static DueDate of(DateText text, ZoneId usual) {
        LocalTime time = text.time() == null
                ? LocalTime.MAX
                : (text.hasSeconds() ? text.time() : text.time().withSecond(59)).withNano(999_999_999);
        return new DueDate(text.date().atTime(time).atZone(Objects.requireNonNullElse(text.zone(), usual)));
    }

    public ZoneId zone() {
        return lastMoment.getZone();
    }

    boolean isMissedAt(OffsetDateTime time) {
        return time.toInstant().isAfter(lastMoment.toInstant());
    }

    /** Returns the deadline with its time zone. */
    public String describe() {
        String offset = "UTC" + lastMoment.getOffset().getId().replace("Z", "");
        return SHOWN.format(lastMoment) + " "
                + (zone().normalized() instanceof ZoneOffset ? offset : zone().getId() + " (" + offset + ")");
    }
}
