package dev.streamjudge.problem.code;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.compare.Outputs;
import dev.streamjudge.problem.generate.Alphabet;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads an input token by token, checking each against its name and bounds.
 *
 * <p>A byte order mark, any kind of line end, extra blanks and empty lines are forgiven. Methods that take an index
 * report the name as {@code name[index]}, and build that text only for an error.
 */
public final class InputReader {
    private static final int NO_INDEX = Integer.MIN_VALUE;

    private final String text;
    private int position;
    private int tokenStart;
    private int line = 1;
    private int tokenLine = 1;

    public InputReader(String text) {
        this.text = text;
        this.position = text.startsWith("\uFEFF") ? 1 : 0;
    }

    public int nextInt(String name, int min, int max) throws InvalidInputException {
        return nextInt(name, NO_INDEX, min, max);
    }

    public int nextInt(String name, int index, int min, int max) throws InvalidInputException {
        if (!advance()) {
            throw endsBefore(label(name, index), min + ".." + max);
        }
        char first = text.charAt(tokenStart);
        int firstDigit = (first == '-' || first == '+') && position - tokenStart > 1 ? tokenStart + 1 : tokenStart;
        long magnitude = 0;
        for (int at = firstDigit; at < position; at++) {
            int digit = text.charAt(at) - '0';
            if (digit < 0 || digit > 9) {
                throw invalid(label(name, index) + " is " + Excerpts.quote(token()) + ", allowed a whole number " + min
                        + ".." + max);
            }
            // Saturates beyond any int, so that a long run of digits cannot wrap into range.
            magnitude = Math.min(magnitude * 10 + digit, 1L << 40);
        }
        long value = first == '-' ? -magnitude : magnitude;
        if (value < min || value > max) {
            String shown = position - tokenStart > 30 ? Excerpts.quote(token()) : token();
            throw invalid(label(name, index) + " is " + shown + ", allowed " + min + ".." + max);
        }
        return (int) value;
    }

    /** Reads {@code name[1]} to {@code name[count]}. */
    public int[] nextInts(String name, int count, int min, int max) throws InvalidInputException {
        int[] values = new int[count];
        for (int i = 0; i < count; i++) {
            values[i] = nextInt(name, i + 1, min, max);
        }
        return values;
    }

    public String nextWord(String name, Alphabet alphabet, int minLength, int maxLength) throws InvalidInputException {
        return nextWord(name, NO_INDEX, alphabet, minLength, maxLength);
    }

    public String nextWord(String name, int index, Alphabet alphabet, int minLength, int maxLength)
            throws InvalidInputException {
        if (!advance()) {
            throw endsBefore(label(name, index), span(minLength, maxLength) + " characters of " + alphabet);
        }
        for (int at = tokenStart; at < position; at++) {
            if (!alphabet.contains(text.charAt(at))) {
                throw invalid(label(name, index) + " is " + Excerpts.quote(token()) + " with "
                        + Excerpts.quote(Character.toString(text.codePointAt(at))) + " at position "
                        + (at - tokenStart + 1) + ", allowed " + alphabet);
            }
        }
        int length = position - tokenStart;
        if (length < minLength || length > maxLength) {
            throw invalid(label(name, index) + " is " + Excerpts.quote(token()) + " of length " + length + ", allowed "
                    + span(minLength, maxLength));
        }
        return token();
    }

    /** Reads all the words of the next line that is not empty. */
    public List<String> nextLineOfWords(String name, Alphabet alphabet, int maxLength, int maxCount)
            throws InvalidInputException {
        String wordName = "a word of " + name;
        List<String> words = new ArrayList<>();
        if (!skipBlanks()) {
            throw endsBefore(name, "1.." + maxCount + " words");
        }
        int count = 0;
        do {
            String word = nextWord(wordName, alphabet, 1, maxLength);
            if (++count <= maxCount) {
                words.add(word);
            }
        } while (skipBlanks() && line == tokenLine);
        if (count > maxCount) {
            throw invalid(name + " has " + count + " words, allowed 1.." + maxCount);
        }
        return words;
    }

    /** Consumes the next token if it is exactly this one. */
    public boolean skip(String token) {
        if (!skipBlanks() || !text.startsWith(token, position)) {
            return false;
        }
        int end = position + token.length();
        return (end == text.length() || Outputs.isBlank(text.charAt(end))) && advance();
    }

    /** Tells whether a token is left. */
    public boolean hasNext() {
        return skipBlanks();
    }

    /** Makes the error for a constraint that the problem checks itself, at the line of the last token read. */
    public InvalidInputException invalid(String fault) {
        return new InvalidInputException("line " + tokenLine + ": " + fault);
    }

    void expectEnd() throws InvalidInputException {
        if (advance()) {
            throw invalid(Excerpts.quote(token()) + " is left over after the end of the input");
        }
    }

    private InvalidInputException endsBefore(String name, String allowed) {
        return invalid("the input ends before " + name + ", allowed " + allowed);
    }

    private String token() {
        return text.substring(tokenStart, position);
    }

    private boolean advance() {
        if (!skipBlanks()) {
            return false;
        }
        tokenStart = position;
        tokenLine = line;
        while (position < text.length() && !Outputs.isBlank(text.charAt(position))) {
            position++;
        }
        return true;
    }

    private boolean skipBlanks() {
        for (; position < text.length(); position++) {
            char character = text.charAt(position);
            if (!Outputs.isBlank(character)) {
                return true;
            }
            if (character == '\n' || (character == '\r' && !text.startsWith("\n", position + 1))) {
                line++;
            }
        }
        return false;
    }

    private static String label(String name, int index) {
        return index == NO_INDEX ? name : name + "[" + index + "]";
    }

    private static String span(int min, int max) {
        return min == max ? String.valueOf(min) : min + ".." + max;
    }
}
