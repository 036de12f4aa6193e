package dev.streamjudge.report.html;

import dev.streamjudge.report.AttemptRule;
import java.util.function.UnaryOperator;

/**
 * What a report is about, beside its rows.
 *
 * @param name of what was graded, or empty
 * @param titles gives a problem's title, or an empty text
 * @param deadline with its time zone, or empty
 */
public record ReportSubject(String name, UnaryOperator<String> titles, AttemptRule rule, String deadline) {
    public static final ReportSubject NONE = new ReportSubject("", problem -> "", AttemptRule.BEST, "");
}
