package dev.streamjudge.report.course;

import java.util.Objects;
import java.time.ZonedDateTime;
import java.util.Locale;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.OffsetDateTime;
import dev.streamjudge.io.DateText;

/** A deadline. It includes the whole of its last minute, or of its day if it has no time. */
public record DueDate(ZonedDateTime lastMoment) {
    private static final DateTimeFormatter SHOWN = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    public static DueDate of(DateText text, ZoneId usual) {
        LocalTime time = text.time() == null ? LocalTime.MAX : (text.hasSeconds() ? text.time() : text.time().withSecond(59)).withNano(999_999_999);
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
        return SHOWN.format(lastMoment) + " " + (zone().normalized() instanceof ZoneOffset ? offset : zone().getId() + " (" + offset + ")");
    }
}
