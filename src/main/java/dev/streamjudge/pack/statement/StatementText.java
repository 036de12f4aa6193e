package dev.streamjudge.pack.statement;

import dev.streamjudge.problem.Statement;
import dev.streamjudge.problem.Statement.Markup;
import java.util.Locale;
import java.util.regex.Pattern;

/** Takes the comments out of a statement's file. Authors keep notes on the solution there, which no reader should get. */
final class StatementText {
    /** Group 1 is text in which a percent sign starts no comment. A comment that fills its line takes the line along. */
    private static final Pattern LATEX_COMMENT =
            Pattern.compile("(\\\\begin\\{(verbatim|lstlisting)}(?s:.*?)(?:\\\\end\\{\\2}|\\z)"
                    + "|\\\\verb(\\p{Punct}).{0,200}?\\3|\\\\(?:url|href)\\{[^}\\n]{0,2000}})"
                    + "|\\\\begin\\{comment}(?s:.*?)(?:\\\\end\\{comment}|\\z)|\\\\iffalse\\b(?s:.*?)(?:\\\\fi\\b|\\z)"
                    + "|(\\\\.)|(?m:^)[ \\t]*+%.*\\n?|%.*");

    /** Group 1 is code, which may show a comment on purpose. */
    private static final Pattern HTML_COMMENT =
            Pattern.compile("(?s)((?m:^)```.*?(?:```|\\z)|`[^`\\n]{1,200}`)|<!--.*?(?:-->|\\z)");

    private StatementText() {}

    static Statement of(String path, String saved) {
        String text = saved.replace("\r\n", "\n");
        String name = path.toLowerCase(Locale.ROOT);
        if (name.endsWith(".tex")) {
            return new Statement(LATEX_COMMENT.matcher(text).replaceAll("$1$4").strip(), Markup.LATEX, null);
        }
        if (name.endsWith(".md")) {
            return new Statement(HTML_COMMENT.matcher(text).replaceAll("$1").strip(), Markup.MARKDOWN, null);
        }
        return new Statement(text.stripTrailing(), Markup.TEXT, null);
    }
}
