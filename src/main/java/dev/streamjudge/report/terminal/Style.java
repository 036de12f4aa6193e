package dev.streamjudge.report.terminal;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.report.Statuses;

/** How text looks on a terminal with colour. */
enum Style {
    PLAIN(""),
    BOLD("1"),
    DIM("2"),
    RED("31"),
    GREEN("32"),
    YELLOW("33"),
    MAGENTA("35");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    static Style ofStatus(String status) {
        if (status.equals(Statuses.ACCEPTED)) {
            return GREEN;
        } else if (status.equals(Statuses.SKIPPED)) {
            return DIM;
        } else if (status.equals(Statuses.REJECTED) || status.equals(Statuses.JUDGING_ERROR)) {
            return MAGENTA;
        }
        return status.equals(VerdictCode.INVALID.name()) ? YELLOW : RED;
    }

    String apply(String text, Terminal terminal) {
        return this == PLAIN || text.isEmpty() || !terminal.colour() ? text : "\033[" + code + "m" + text + "\033[0m";
    }
}
