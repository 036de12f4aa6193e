package dev.streamjudge.pack.plain;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the path of a file among plain tests says of it.
 *
 * @param exactKey the same for an input and its answer where only their endings and folders differ
 * @param looseKey the same also where words in their names differ, as in {@code input01.txt} and {@code output1.txt}
 */
record TestFileName(String path, Side side, String exactKey, String looseKey) {
    enum Side {
        INPUT,
        ANSWER,
        /** Such as Polygon's {@code 01}, which is an input if there is an answer to it. */
        UNMARKED
    }

    private static final String INPUT_WORDS = "in|inp|inputs?|stdin";
    private static final String ANSWER_WORDS = "out|outp|outputs?|stdout|ans|answers?|expected|exp|sol|res|results?";

    /** Folders that hold some of a problem's tests, and are no problems themselves. */
    private static final Pattern PART = Pattern.compile(
            "(?i)((" + INPUT_WORDS + "|" + ANSWER_WORDS
                    + "|tests?|data|cases?|samples?|examples?|public|secret|hidden|private|subtasks?|groups?|batch|files|io)[-_ ]?)+\\d*");

    private static final Pattern SECRET = Pattern.compile("(?i)(.*[^a-z])?(secret|hidden|private)([^a-z].*|tests?.*)?");
    private static final Pattern WORD = Pattern.compile("(?<![a-z])(?:test|sample)?(?:(" + INPUT_WORDS
            + "|^i(?=\\.\\d))|expectedoutput|" + ANSWER_WORDS + "|^o(?=\\.\\d))(?![a-z])");
    private static final Pattern ENDING = Pattern.compile("(.*)\\.(?:(" + INPUT_WORDS + ")|" + ANSWER_WORDS + "|a|ok)");
    private static final Pattern OTHER_ENDING = Pattern.compile(".*(\\.[a-z][^.]*|~)");

    /** Returns nothing for a file that is surely no test, such as a source or a statement. */
    static Optional<TestFileName> of(String path) {
        String lower = path.toLowerCase(Locale.ROOT);
        String folder = lower.substring(0, lower.lastIndexOf('/') + 1);
        String name = lower.substring(folder.length()).replaceFirst("\\.(txt|dat)$", "");
        Matcher ending = ENDING.matcher(name);
        if (!ending.matches() && OTHER_ENDING.matcher(name).matches()) {
            return Optional.empty();
        }
        Side side = ending.matches()
                ? (ending.group(2) != null ? Side.INPUT : Side.ANSWER)
                : lastSideIn(name).or(() -> lastSideIn(folder)).orElse(Side.UNMARKED);
        String stem = ending.matches() ? ending.group(1) : name;
        String place = withoutWords(folder);
        return Optional.of(new TestFileName(path, side, place + "/" + stem, place + "/" + withoutWords(stem)));
    }

    static boolean isPart(String folderName) {
        return PART.matcher(folderName).matches();
    }

    boolean isSecret() {
        return SECRET.matcher(path).matches();
    }

    /** Returns the name of the test that has this input. */
    String testName() {
        return path.replaceFirst("(?i)(?<=[^/])(\\.(" + INPUT_WORDS + "))?(\\.(txt|dat))?$", "");
    }

    /** Returns what the names of a numbered series have in common. */
    String series() {
        return path.replaceAll("\\d+", "#");
    }

    private static Optional<Side> lastSideIn(String text) {
        return WORD.matcher(text)
                .results()
                .reduce((earlier, later) -> later)
                .map(word -> word.group(1) != null ? Side.INPUT : Side.ANSWER);
    }

    private static String withoutWords(String text) {
        return WORD.matcher(text)
                .replaceAll(word -> word.group().startsWith("sample") ? "sample " : " ")
                .replaceAll("(?<!\\d)0+(?=\\d)", "")
                .replaceAll("(?<=\\p{L})(?=\\d)|[-_./ ]+", " ")
                .strip()
                .replaceAll(" +", " ");
    }
}
