package dev.streamjudge.report.html;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Row;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells apart the failures that meet one test for different reasons. */
final class Mistakes {
    private static final Pattern CRASH = Pattern.compile(" with (exit status|[\\w.:$]+?)(?::? |$|,)");
    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    private Mistakes() {}

    /** Returns a few words that failures of one kind share, such as {@code RTE NameError}. */
    static String kindOf(Row row) {
        Judgement judgement = row.judgement();
        Judgement.Failure failure = judgement == null ? null : judgement.failure();
        if (judgement == null || failure == null) {
            return "";
        } else if (judgement.code() == VerdictCode.RTE) {
            Matcher crash = CRASH.matcher(judgement.message());
            return "RTE" + (crash.find() ? " " + Labels.start(crash.group(1), 60) : "");
        } else if (judgement.code() != VerdictCode.WA || failure.exchange() != null) {
            return row.status();
        }
        String expected = failure.expected().strip();
        String actual = failure.actual().strip();
        boolean extraText =
                (LETTER.matcher(actual).find() && !LETTER.matcher(expected).find())
                        || (actual.endsWith(expected)
                                && LETTER.matcher(actual.substring(0, actual.length() - expected.length()))
                                        .find());
        return actual.isEmpty() ? "WA no output" : extraText ? "WA extra text" : "WA";
    }
}
