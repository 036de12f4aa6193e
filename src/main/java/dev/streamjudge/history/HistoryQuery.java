package dev.streamjudge.history;

import dev.streamjudge.event.VerdictCode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Asks for a page of verdicts, the newest first. A filter that is null or empty holds for all.
 *
 * @param problems the ids of one problem, which has several if it was renamed
 * @param maxBytes the page ends with the verdict that passes this
 */
public record HistoryQuery(
        @Nullable String author,
        List<String> problems,
        @Nullable VerdictCode verdict,
        PagePlace before,
        int limit,
        int maxBytes) {
    /** A place in the order of verdicts. It is the same on every grader, and after the index has been made again. */
    public record PagePlace(long judgedMillis, long originKey) {
        public static final PagePlace AFTER_ALL = new PagePlace(Long.MAX_VALUE, Long.MAX_VALUE);

        private static final Pattern TEXT = Pattern.compile("(\\d{1,18})_(\\p{XDigit}{1,16})");

        public static Optional<PagePlace> parse(String text) {
            return Optional.of(TEXT.matcher(text))
                    .filter(Matcher::matches)
                    .map(parts ->
                            new PagePlace(Long.parseLong(parts.group(1)), Long.parseUnsignedLong(parts.group(2), 16)));
        }

        public String text() {
            return judgedMillis + "_" + Long.toHexString(originKey);
        }
    }
}
