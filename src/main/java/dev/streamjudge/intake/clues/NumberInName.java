package dev.streamjudge.intake.clues;

import dev.streamjudge.intake.files.NumberedTitle;
import dev.streamjudge.intake.files.PathNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A number in the name of a file or folder that could be a BOJ problem's. */
public record NumberInName(int number, Form form) {
    /** How a name shows its number, surest first. */
    public enum Form {
        /** {@code BOJ_1260} */
        MARKED,
        /** {@code 1260. Title}, as BaekjoonHub writes it. */
        HEADING,
        /** {@code 1260_bfs}, {@code P1260} */
        LEADING,
        /** {@code kim_1260} */
        APART,
        /** {@code kim1260}, which may as well be somebody's handle. */
        GLUED
    }

    public static final String BOJ_WORDS = "boj|b[ae]{1,2}c?k[ _-]?j(?:oo|u)n|acmicpc|백준";

    private static final int FIRST_PROBLEM = 1000;

    /** BOJ's numbers end below this; those of Programmers mostly start above it. */
    private static final int PAST_LAST_PROBLEM = 40_000;

    private static final String YEAR = "(?<!\\d)20[0-3]\\d";
    private static final String MONTH = "[-_. 년]+(?:1[0-2]|0?[1-9])(?!\\d)";
    private static final Pattern DAY_IN_FULL = Pattern.compile(
            YEAR + MONTH + "[-_. 월]+\\d{1,2}(?!\\d)|" + YEAR + "(?:[-_. ][01]\\d[0-3]\\d(?!\\d)|년|학년도)");
    private static final Pattern YEAR_AND_MONTH = Pattern.compile(YEAR + MONTH);
    private static final Pattern RANGE = Pattern.compile("(?<!\\d)(?:\\d+번?\\s*(?:~|to)\\s*\\d*|\\d*0[01]\\s*[-_]\\s*"
            + "\\d+(?:00|99)(?!\\d)|\\d+(?:x+|0s)(?![a-z])|\\d+\\s*번?대(?!\\p{L}))");
    private static final Pattern MARK =
            Pattern.compile("(?:" + BOJ_WORDS + "|(?<![a-z])bj)[\\W_]*(?:(?:no|problem|문제)[\\W_]*)?$");
    private static final Pattern LEAD = Pattern.compile(
            "[\\P{L}&&\\D]*(?:(?:[a-z]|no|num|prob|problem|ex|exercise|main|sol|solution|문제)[\\P{L}&&\\D]*)?");
    private static final Pattern WORD_AND_SPACE = Pattern.compile("\\p{L} $");
    private static final Pattern SPACE_AND_WORD = Pattern.compile(" ?(?!번)\\p{L}");

    static boolean isBojNumber(int number) {
        return number >= FIRST_PROBLEM && number < PAST_LAST_PROBLEM;
    }

    public static List<NumberInName> inFolderName(String name) {
        return in(blankOut(YEAR_AND_MONTH, withoutDates(name)));
    }

    /** A year and month alone are no date here: {@code 2023_2.py} is a second try at problem 2023. */
    public static List<NumberInName> inFileStem(String stem) {
        return in(withoutDates(stem));
    }

    /** Returns the text in lower case, with blanks for its dates. */
    static String withoutDates(String text) {
        return blankOut(DAY_IN_FULL, PathNames.plain(text).toLowerCase(Locale.ROOT));
    }

    private static String blankOut(Pattern pattern, String name) {
        return pattern.matcher(name).replaceAll(" ");
    }

    private static List<NumberInName> in(String lowerName) {
        String name = blankOut(RANGE, lowerName);
        List<NumberInName> all = new ArrayList<>();
        Matcher digits = NumberedTitle.NUMBER.matcher(name);
        while (digits.find()) {
            int number = Integer.parseInt(digits.group(1));
            String before = name.substring(0, digits.start());
            String after = name.substring(digits.end());
            Form form = formOf(before, after);
            if (form == Form.MARKED || (isBojNumber(number) && !isInsideTitle(form, before, after))) {
                all.add(new NumberInName(number, form));
            }
            if (form == Form.HEADING) {
                break;
            }
        }
        List<NumberInName> marked = all.stream().filter(NumberInName::isMarked).toList();
        List<NumberInName> likely = all.stream()
                .filter(mention -> mention.form != Form.GLUED && !mention.couldBeYear() && !mention.couldBeDay())
                .toList();
        if (!marked.isEmpty()) {
            return marked;
        }
        return likely.isEmpty() ? all : likely;
    }

    private static Form formOf(String before, String after) {
        if (MARK.matcher(before).find()) {
            return Form.MARKED;
        } else if (LEAD.matcher(before).matches()) {
            return after.startsWith(". ") ? Form.HEADING : Form.LEADING;
        }
        return Character.isLetter(before.charAt(before.length() - 1)) ? Form.GLUED : Form.APART;
    }

    private static boolean isInsideTitle(Form form, String before, String after) {
        boolean afterWord = form == Form.GLUED
                || (form == Form.APART && WORD_AND_SPACE.matcher(before).find());
        return afterWord && SPACE_AND_WORD.matcher(after).lookingAt();
    }

    public boolean isMarked() {
        return form == Form.MARKED;
    }

    boolean couldBeYear() {
        return number >= 2000 && number < 2040;
    }

    boolean couldBeDay() {
        return number < 1300 && number % 100 >= 1 && number % 100 <= 31;
    }

    /** Tells whether a folder of this number may be a date, or hold a range of problems. */
    boolean isDoubtfulForFolder() {
        return couldBeYear() || couldBeDay() || number % 100 == 0;
    }
}
