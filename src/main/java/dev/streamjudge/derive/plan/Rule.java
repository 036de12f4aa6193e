package dev.streamjudge.derive.plan;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing that a plan asks of a place. The validator's own range always comes first. */
@SuppressWarnings("EnumOrdinal")
public sealed interface Rule {
    /** Returns the verb and the arguments that {@code plan.hpp} reads. */
    List<Object> words();

    /** A place has at most one rule in each slot. */
    default Object slot() {
        return getClass();
    }

    private static List<Object> join(List<?>... parts) {
        return Stream.of(parts).<Object>flatMap(List::stream).toList();
    }

    /** Spreads the values so. */
    record Picks(Pick pick) implements Rule {
        @Override
        public List<Object> words() {
            return List.of("pick", pick.ordinal());
        }
    }

    /** Keeps a number, or the length of a word, as near to this range as it can be. */
    record Within(long low, long high) implements Rule {
        @Override
        public List<Object> words() {
            return List.of("within", low, high);
        }
    }

    /** Picks among these numbers or characters, which are sorted. One that is repeated is likelier. */
    record Symbols(List<Long> symbols) implements Rule {
        @Override
        public List<Object> words() {
            return join(List.of("symbols", symbols.size()), symbols);
        }
    }

    /** Picks among these whole words. Numbers are always taken in turn. */
    record Vocabulary(List<String> entries) implements Rule {
        @Override
        public List<Object> words() {
            return join(List.of("words", entries.size()), entries);
        }
    }

    /** Relates a value to the latest one at another place, or to its own predecessor. */
    record Tie(Relation relation, Place other) implements Rule {
        @Override
        public List<Object> words() {
            return List.of("tie", relation.ordinal(), other.key());
        }

        @Override
        public Object slot() {
            return other;
        }
    }

    /** Draws even numbers for 0, and odd ones for 1. */
    record Parity(long remainder) implements Rule {
        @Override
        public List<Object> words() {
            return List.of("parity", remainder);
        }
    }

    /** Repeats no value in a list or, with {@code wholeLines}, no line up to this place. */
    record Distinct(boolean wholeLines) implements Rule {
        @Override
        public List<Object> words() {
            return List.of("distinct", wholeLines ? 1 : 0);
        }
    }

    /** Mirrors a grid in its diagonal. */
    record Symmetric() implements Rule {
        @Override
        public List<Object> words() {
            return List.of("symmetric");
        }
    }

    /** Begins no word of several characters with this one. */
    record NeverFirst(long symbol) implements Rule {
        @Override
        public List<Object> words() {
            return List.of("never-first", symbol);
        }
    }

    /** Some cells of a grid. {@code places.hpp} has these in this order. */
    enum Spot {
        FIRST,
        LAST,
        DIAGONAL,
        BORDER
    }

    /** Puts a symbol in some cells and, with {@code onlyThere}, in no others. */
    record Fixed(Spot spot, long symbol, boolean onlyThere) implements Rule {
        @Override
        public List<Object> words() {
            return List.of("fixed", spot.ordinal(), symbol, onlyThere ? 1 : 0);
        }

        @Override
        public Object slot() {
            return spot;
        }
    }

    /** Puts a symbol in a grid exactly so often. */
    record Quota(long symbol, long count) implements Rule {
        @Override
        public List<Object> words() {
            return List.of("quota", symbol, count);
        }

        @Override
        public Object slot() {
            return symbol;
        }
    }

    /**
     * Says how long a place's list is.
     *
     * @param columns how many values it reads on a line
     * @param restart the place after which a new list begins
     */
    record Layout(Extent rows, Extent columns, @Nullable Place restart) implements Rule {
        @Override
        public List<Object> words() {
            return join(
                    List.of("layout"), rows.words(), columns.words(), List.of(restart == null ? "" : restart.key()));
        }
    }

    /** Gives words this length, which makes them the rows of a grid. */
    record Length(Extent length) implements Rule {
        @Override
        public List<Object> words() {
            return join(List.of("length"), length.words());
        }
    }

    /** Draws this place and another as the two ends of edges. */
    record Edges(Place otherEnd, Graph graph, Extent lastVertex) implements Rule {
        public Edges as(Graph other) {
            return new Edges(otherEnd, other, lastVertex);
        }

        @Override
        public List<Object> words() {
            return join(List.of("edges", otherEnd.key(), graph.ordinal()), lastVertex.words());
        }
    }

    /**
     * Ends a list that has no count with a marker, such as {@code 0 0}.
     *
     * @param after how many values come first, or {@link #WITH_ITS_LINE}
     */
    record Marker(String text, long after) implements Rule {
        /** For the second and later places of a marker. */
        public static final long WITH_ITS_LINE = -1;

        @Override
        public List<Object> words() {
            return List.of("ending", text, after);
        }
    }
}
