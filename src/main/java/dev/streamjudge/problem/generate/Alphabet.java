package dev.streamjudge.problem.generate;

/** The ASCII characters that a word or a grid row may hold, from the plainest to the least plain. */
public final class Alphabet {
    public static final Alphabet LOWER = new Alphabet("abcdefghijklmnopqrstuvwxyz", "a-z");
    public static final Alphabet UPPER = new Alphabet("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "A-Z");

    private final String characters;
    private final String label;
    private final boolean[] members = new boolean[128];

    private Alphabet(String characters, String label) {
        this.characters = characters;
        this.label = label;
        characters.chars().forEach(character -> members[character] = true);
    }

    public static Alphabet of(String characters) {
        return new Alphabet(characters, String.join(" ", characters.split("", characters.length())));
    }

    /** Returns the alphabet of this one's first characters; few letters make ties and repeats likely. */
    public Alphabet first(int count) {
        return of(characters.substring(0, count));
    }

    public int size() {
        return characters.length();
    }

    public char at(int index) {
        return characters.charAt(index);
    }

    public int indexOf(char character) {
        return characters.indexOf(character);
    }

    public boolean contains(char character) {
        return character < members.length && members[character];
    }

    @Override
    public String toString() {
        return label;
    }
}
