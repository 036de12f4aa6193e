package dev.streamjudge.problem;

import dev.streamjudge.io.Utf8;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The task as its author wrote it. Nothing in it is trusted, and grading does not use it.
 *
 * @param text empty if the problem has no statement; cut at 128 KiB
 * @param link a web page that has the statement; anything but an http or https address is dropped
 */
public record Statement(
        String text, Markup format, @Nullable String link) {
    private static final int MAX_BYTES = 128 << 10;
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://[^\\s\\p{Cntrl}]{1,2000}");

    public static final Statement NONE = new Statement("", Markup.TEXT, null);

    /** How the text is to be read. */
    public enum Markup {
        TEXT,
        MARKDOWN,
        LATEX
    }

    public Statement {
        text = Utf8.cut(text, MAX_BYTES);
        link = link != null && WEB_ADDRESS.matcher(link).matches() ? link : null;
    }

    public Statement withLink(@Nullable String address) {
        return new Statement(text, format, address);
    }
}
