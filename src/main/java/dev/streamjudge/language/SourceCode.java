package dev.streamjudge.language;

/** Finds the code of a source, so that a search is not misled by comments and strings. */
public enum SourceCode {
    /** As in C, Java and most others. */
    SLASH_COMMENTS,
    /** As in Python and Ruby. */
    HASH_COMMENTS;

    /** Returns the source without its comments, and with each string as an empty one in double quotes. */
    public String bare(String source) {
        return scan(source, false);
    }

    public String withoutComments(String source) {
        return scan(source, true);
    }

    private String scan(String source, boolean keepStrings) {
        StringBuilder code = new StringBuilder(source.length());
        for (int at = 0; at < source.length(); ) {
            char next = source.charAt(at);
            int end = at + 1;
            if (this == HASH_COMMENTS ? next == '#' : source.startsWith("//", at)) {
                end = endOf(source, "\n", at) - 1;
            } else if (this == SLASH_COMMENTS && source.startsWith("/*", at)) {
                end = endOf(source, "*/", at + 2);
                code.append(' ');
            } else if (next == '"' || next == '\'') {
                end = endOfString(source, at);
                code.append(keepStrings ? source.substring(at, end) : "\"\"");
            } else {
                code.append(next);
            }
            at = end;
        }
        return code.toString();
    }

    private static int endOf(String source, String closer, int from) {
        int found = source.indexOf(closer, from);
        return (found < 0 ? source.length() : found) + closer.length();
    }

    /** A string that is not closed ends with its line, so that a lone apostrophe hides no more than that. */
    private static int endOfString(String source, int start) {
        String one = source.substring(start, start + 1);
        String quote = source.startsWith(one.repeat(3), start) ? one.repeat(3) : one;
        for (int at = start + quote.length(); at < source.length(); at++) {
            if (source.startsWith(quote, at)) {
                return at + quote.length();
            } else if (source.charAt(at) == '\n' && quote.length() == 1) {
                return at;
            } else if (source.charAt(at) == '\\') {
                at++;
            }
        }
        return source.length();
    }
}
