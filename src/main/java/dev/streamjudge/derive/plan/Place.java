package dev.streamjudge.derive.plan;

/** One call in a validator's source that reads a value. A loop reads many values at one place. */
public record Place(String key) {
    public boolean isNumber() {
        return key.endsWith("n");
    }

    /** Tells whether it reads a token, a line or a character. The value of one of those is its length. */
    public boolean isWord() {
        return key.endsWith("w");
    }

    /** Tells whether it asks if the input or a line has ended, which reads as 1 or 0. */
    public boolean isEnd() {
        return key.endsWith("e");
    }
}
