package dev.streamjudge.intake.table;

import dev.streamjudge.event.EventLimits;
import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.io.DateText;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.Utf8;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Respells the dates and numbers of one table, as spreadsheets write them, in the way that an event has them. */
final class CellValues {
    private static final Pattern UNIT = Pattern.compile("(?i)\\s*(ms|kb|kib)$");
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([,\\h]\\d{3})+(\\.\\d+)?");
    private static final Pattern MAYBE_GROUPED = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,12}(\\.\\d*)?|\\d(\\.\\d+)?[eE]\\+?0?\\d");

    private final boolean mayHaveDecimalComma;
    private final ReadContext context;
    private final Supplier<Set<DateText.FirstNumber>> ordersInColumn;
    private final Set<DateText.FirstNumber> orders = new HashSet<>();
    private boolean lookedAhead;

    /** @param ordersInColumn reads all the table's dates, for what they show of the order of day and month */
    CellValues(char separator, ReadContext context, Supplier<Set<DateText.FirstNumber>> ordersInColumn) {
        this.mayHaveDecimalComma = separator == ';';
        this.context = context;
        this.ordersInColumn = ordersInColumn;
    }

    void respell(Map<String, String> fields, String place) {
        fields.computeIfPresent("submittedAt", (name, text) -> date(text));
        for (String name : List.of("recorded.timeMs", "recorded.memoryKb")) {
            String text = fields.remove(name);
            if (text != null) {
                number(text)
                        .ifPresentOrElse(
                                number -> fields.put(name, number),
                                () -> context.notices()
                                        .add(
                                                "cells that hold no plain number were left out",
                                                place + " " + name + " " + Excerpts.quote(text)));
            }
        }
    }

    /** Leaves out those of these fields that would have the row refused. */
    void dropMisfits(Map<String, String> fields, Set<String> names, String place) {
        for (String name : names) {
            String text = fields.get(name);
            if (text != null
                    && (!Utf8.fits(text, EventLimits.NAME_BYTES) || (name.equals("submittedAt") && !isDate(text)))) {
                fields.remove(name);
                context.notices()
                        .add("cells that cannot be the " + name + " were left out", place + " " + Excerpts.quote(text));
            }
        }
    }

    private static boolean isDate(String text) {
        try {
            DateText.parse(text);
            return true;
        } catch (DateTimeParseException e) {
            return false;
        }
    }

    /** Gives a date that names no zone the one that the user has chosen. One that cannot be read is left to be refused. */
    private static String inZone(String text, ZoneId zone) {
        try {
            return zone.equals(ZoneOffset.UTC)
                    ? text
                    : DateText.parse(text).in(zone).toString();
        } catch (DateTimeParseException e) {
            return text;
        }
    }

    private String date(String text) {
        DateText.orderIn(text).ifPresent(orders::add);
        boolean ambiguous = DateText.isAmbiguous(text);
        if (ambiguous && !lookedAhead) {
            lookedAhead = true;
            orders.addAll(ordersInColumn.get());
        }
        return inZone(
                ambiguous && orders.size() == 1
                        ? DateText.settled(text, orders.iterator().next())
                        : text,
                context.zone());
    }

    private Optional<String> number(String cell) {
        String text = UNIT.matcher(cell).replaceFirst("");
        if (mayHaveDecimalComma && MAYBE_GROUPED.matcher(text).matches()) {
            return Optional.empty();
        }
        String plain = GROUPED.matcher(text).matches() ? text.replaceAll("[,\\h]", "") : text.replace(',', '.');
        return Optional.of(plain)
                .filter(NUMBER.asMatchPredicate())
                .map(number -> new BigDecimal(number).toPlainString());
    }
}
