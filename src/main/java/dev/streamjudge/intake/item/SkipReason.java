package dev.streamjudge.intake.item;

/** Why a file is not graded, in the words of a summary line. */
public enum SkipReason {
    UNKNOWN_PROBLEM("no tests for the problem"),
    OTHER_SITE("another site"),
    NO_CLUE("no problem named"),
    TITLE_ONLY("only a title"),
    CLUES_DISAGREE("clues disagree"),
    LANGUAGE("language not graded"),
    NOT_A_PROGRAM("not a program"),
    EMPTY("empty"),
    CLUTTER("tools' and hidden files"),
    LINK("link not followed");

    private final String words;

    SkipReason(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
