package dev.streamjudge.language;

import java.util.regex.Pattern;

/** Tells a Python 2 program, which would only fail on the Python that we have. */
public final class PythonVersion {
    private static final Pattern FIRST_LINE = Pattern.compile("#![^\\n]*(python2|pypy2)");
    private static final Pattern PRINT_STATEMENT =
            Pattern.compile("(?m)(?:^|[:;])\\h*+print(?:\\h++(?!(?:if|in|is|or|and|for|else)\\b)\\w|\\h*+(?:\"|>>))");
    private static final Pattern PRINT_CALL = Pattern.compile("\\bprint\\h*\\(");

    private PythonVersion() {}

    /** A program that also calls {@code print} has more likely forgotten a pair of brackets, unless it reads as Python 2 does. */
    public static boolean isTwo(String source) {
        if (FIRST_LINE.matcher(source).lookingAt()) {
            return true;
        }
        String code = SourceCode.HASH_COMMENTS.bare(source);
        boolean readsRaw = code.contains("raw_input(") && !code.matches("(?s).*(\\braw_input\\h*=|def raw_input).*");
        return readsRaw
                || (PRINT_STATEMENT.matcher(code).find()
                        && !PRINT_CALL.matcher(code).find());
    }
}
