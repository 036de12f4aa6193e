package dev.streamjudge.io;

import static java.time.temporal.ChronoField.AMPM_OF_DAY;
import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;
import static java.time.temporal.ChronoField.YEAR;

import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A date as somebody wrote it, in any usual spelling. Those that have two meanings are refused.
 *
 * @param time null for a date alone
 * @param zone null if the text names none
 */
public record DateText(
        LocalDate date,
        @Nullable LocalTime time,
        boolean hasSeconds,
        @Nullable ZoneId zone) {
    /** Which comes first in a date such as 3/4/2025. */
    public enum FirstNumber {
        DAY,
        MONTH
    }

    private static final Pattern TWO_NUMBERS = Pattern.compile("^\\s*(\\d\\d?)[-/] ?(\\d\\d?)[-/] ?(\\d{4})");
    private static final Pattern REGION = Pattern.compile(" ?([A-Z][a-z]+(?:/[\\w-]+)+)");

    private static final List<DateTimeFormatter> SPELLINGS = List.of(
            withTime("uuuu[ ][-][/][.][년][ ]M[ ][-][/][.][월][ ]d[[ ].][[ ]일]"),
            withTime("uuuuMMdd"),
            withTime("'20'uuMMdd"),
            withTime("d.[ ]M.[ ]uuuu"),
            withTime("d/[ ]M/[ ]uuuu"),
            withTime("d-[ ]M-[ ]uuuu"),
            withTime("d[ ][-]MMMM[.][,][ ][-]uuuu"),
            withTime("d[ ][-]MMM[.][,][ ][-]uuuu"),
            withTime("MMMM[.][ ][-]d[,][ ][-]uuuu"),
            withTime("MMM[.][ ][-]d[,][ ][-]uuuu"));

    private static final Pattern BLANKS = Pattern.compile("[\\h\\s]+");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("(?<=:\\d\\d|\\d{6}),(?=\\d)");
    private static final Pattern EPOCH_SECONDS = Pattern.compile("\\d{9,10}(\\.\\d{1,9})?");
    private static final Pattern EPOCH_MILLIS = Pattern.compile("(?!20\\d{10}$)\\d{12,13}");
    private static final Pattern ZONE = Pattern.compile("(?i) ?(?:(Z|UTC|GMT|KST)|"
            + "(?:UTC|GMT)?([+-]\\d{1,2})(?::?(\\d{2}))?(?: ?(?:\\[.*]|\\(.*\\)|[a-z]{3,4}))?)");

    /** As git and date write it: {@code Sat Mar 1 09:00:00 2025 +0900}. */
    private static final Pattern YEAR_AFTER_TIME =
            Pattern.compile("^(\\w{3} \\w{3} \\d+)( [\\d:]{8}(?: \\w{3})?)( \\d{4})");

    /** Weekdays, the endings of "1st" and "Sept", and the dots of "p.m.". */
    private static final Pattern IGNORED = Pattern.compile("(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? | ?(.요일|\\(.\\))"
            + "|(?<=\\d)(st|nd|rd|th)\\b|(?<=sep)t\\b|\\.((?<=[ap]\\.)(?=m)|(?<=[ap]\\.?m\\.))");

    /** Two different numbers up to 12, then the year. With dots, the day always comes first. */
    private static final Pattern AMBIGUOUS =
            Pattern.compile("0*(1[0-2]|[1-9])[-/] ?(?!0*\\1\\D)0*(1[0-2]|[1-9])[-/] ?\\d{4}");

    private static final Pattern MONTH_BEFORE_DAY = Pattern.compile("^(\\d\\d?)([-/] ?)(1[3-9]|[23]\\d)\\b");
    private static final Pattern NAMED_MONTH =
            Pattern.compile("(?i)(?:\\d{1,2}[ -]([a-z]+)|([a-z]+)[ -]\\d{1,2}),?[ -]\\d{4}\\b");

    private static DateTimeFormatter withTime(String date) {
        var builder = new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern(date);
        for (String clock : List.of("H:mm[:ss", "HHmm[ss")) {
            builder.appendPattern("[[,][' at'][ ]['T'][_][ ][a][ ]" + clock)
                    .appendFraction(NANO_OF_SECOND, 0, 9, true)
                    .appendPattern("][[ ]a]]");
        }
        return builder.toFormatter(Locale.ENGLISH);
    }

    /** Returns the moment, with the start of the day and this zone for what the text leaves out. */
    public OffsetDateTime in(ZoneId usual) {
        return date.atTime(Objects.requireNonNullElse(time, LocalTime.MIDNIGHT))
                .atZone(Objects.requireNonNullElse(zone, usual))
                .toOffsetDateTime();
    }

    /** Tells what a date such as 3/14/2025 shows of the order of its numbers. */
    public static Optional<FirstNumber> orderIn(String text) {
        Matcher numbers = TWO_NUMBERS.matcher(text);
        if (!numbers.find() || Integer.parseInt(numbers.group(1)) > 12 == Integer.parseInt(numbers.group(2)) > 12) {
            return Optional.empty();
        }
        return Optional.of(Integer.parseInt(numbers.group(1)) > 12 ? FirstNumber.DAY : FirstNumber.MONTH);
    }

    public static boolean isAmbiguous(String text) {
        return AMBIGUOUS.matcher(text.strip()).lookingAt();
    }

    /** Respells an ambiguous date so that it has one meaning. */
    public static String settled(String text, FirstNumber order) {
        return TWO_NUMBERS.matcher(text).replaceFirst(order == FirstNumber.DAY ? "$3-$2-$1" : "$3-$1-$2");
    }

    private static DateText of(Instant moment) {
        OffsetDateTime utc = moment.atOffset(ZoneOffset.UTC);
        return new DateText(utc.toLocalDate(), utc.toLocalTime(), true, ZoneOffset.UTC);
    }

    /**
     * Reads a date with or without a time.
     *
     * @throws DateTimeParseException with a message that quotes the text and says how to write it
     */
    public static DateText parse(String text) {
        String plain = BLANKS.matcher(text).replaceAll(" ").strip();
        if (EPOCH_SECONDS.matcher(plain).matches()) {
            return of(Instant.EPOCH.plus(Duration.parse("PT" + plain + "S")));
        } else if (EPOCH_MILLIS.matcher(plain).matches()) {
            return of(Instant.ofEpochMilli(Long.parseLong(plain)));
        }
        plain = YEAR_AFTER_TIME.matcher(plain).replaceFirst("$1$3$2");
        plain = MONTH_BEFORE_DAY.matcher(plain).replaceFirst("$3$2$1");
        plain = DECIMAL_COMMA.matcher(IGNORED.matcher(plain).replaceAll("")).replaceFirst(".");
        try {
            return read(plain.replace("오전", "AM").replace("오후", "PM"));
        } catch (DateTimeException e) {
            String advice = "; write it like 2025-03-01 or 2025-03-01T09:00:00Z";
            throw new DateTimeParseException("\"" + text + "\": " + e.getMessage() + advice, text, 0);
        }
    }

    private static DateText read(String text) {
        if (AMBIGUOUS.matcher(text).lookingAt()) {
            throw new DateTimeException("either number could be the month");
        }
        for (DateTimeFormatter spelling : SPELLINGS) {
            ParsePosition end = new ParsePosition(0);
            TemporalAccessor fields = spelling.parseUnresolved(text, end);
            if (fields == null) {
                continue;
            }
            LocalDate date = LocalDate.of(fields.get(YEAR), fields.get(MONTH_OF_YEAR), fields.get(DAY_OF_MONTH));
            String rest = text.substring(end.getIndex());
            if (fields.isSupported(HOUR_OF_DAY)) {
                return new DateText(date, timeIn(fields), fields.isSupported(SECOND_OF_MINUTE), zoneIn(rest));
            } else if (!rest.isEmpty()) {
                throw new DateTimeException(rest.strip() + " is not a time of day");
            }
            return new DateText(date, null, false, null);
        }
        throw new DateTimeException(whyNoDate(text));
    }

    private static String whyNoDate(String text) {
        Matcher month = NAMED_MONTH.matcher(text);
        if (month.lookingAt()) {
            return "no month is called " + month.group(month.group(1) != null ? 1 : 2);
        }
        // Spreadsheets count from 1900 or from 1904, and the number does not say which.
        return text.matches("\\d{5}([.,]\\d+)?")
                ? "this looks like a spreadsheet's count of days, so format its cell as a date"
                : "not a date with a four-digit year";
    }

    /** Takes "0:30 AM" and "15:00 PM" too, which a formatter's own twelve-hour clock refuses. */
    private static LocalTime timeIn(TemporalAccessor fields) {
        int hour = fields.get(HOUR_OF_DAY);
        if (fields.isSupported(AMPM_OF_DAY)) {
            boolean afternoon = fields.get(AMPM_OF_DAY) == 1;
            if (hour > 12 && !afternoon) {
                throw new DateTimeException(hour + " is no hour of the morning");
            }
            hour = hour % 12 + (afternoon ? 12 : 0);
        }
        return LocalTime.of(
                hour, fields.get(MINUTE_OF_HOUR), orZero(fields, SECOND_OF_MINUTE), orZero(fields, NANO_OF_SECOND));
    }

    private static int orZero(TemporalAccessor fields, ChronoField field) {
        return fields.isSupported(field) ? fields.get(field) : 0;
    }

    private static @Nullable ZoneId zoneIn(String text) {
        Matcher zone = ZONE.matcher(text);
        if (text.isEmpty()) {
            return null;
        } else if (REGION.matcher(text).matches()) {
            return ZoneId.of(text.strip());
        } else if (!zone.matches()) {
            throw new DateTimeException("unknown time zone " + text.strip());
        } else if (zone.group(1) != null) {
            return ZoneOffset.ofHours(zone.group(1).equalsIgnoreCase("KST") ? 9 : 0);
        }
        int minutes = zone.group(3) == null ? 0 : Integer.parseInt(zone.group(2).charAt(0) + zone.group(3));
        return ZoneOffset.ofHoursMinutes(Integer.parseInt(zone.group(2)), minutes);
    }
}
