package dev.streamjudge.derive.shrink;

import dev.streamjudge.derive.model.InputModel;
import dev.streamjudge.derive.model.PlaceRole;
import dev.streamjudge.derive.plan.Extent;
import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.plan.Plan;
import dev.streamjudge.derive.plan.Rule;
import dev.streamjudge.derive.reading.Bounds;
import dev.streamjudge.derive.reading.Read;
import dev.streamjudge.derive.reading.Reading;
import dev.streamjudge.problem.generate.Candidates;
import dev.streamjudge.problem.generate.Choices;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Draws an input again with less in it. Each count stands for a list of items: when an item is dropped, so are the
 * values that belong to it, the count goes down, and numbers that name later items follow them.
 */
public final class Redrawing implements Candidates.Drawing {
    private static final int MAX_ITEMS = 1 << 21;

    /** The shrinker's numbers are ints, so a long is three of these. */
    private static final long LIMB = 1_000_000_000;

    /** One list's items, of which some are kept. */
    private record KeptItems(BitSet kept, int[] keptBefore) {
        static KeptItems of(BitSet kept, int count) {
            int[] keptBefore = new int[count + 1];
            for (int item = 0; item < count; item++) {
                keptBefore[item + 1] = keptBefore[item] + (kept.get(item) ? 1 : 0);
            }
            return new KeptItems(kept, keptBefore);
        }

        int count() {
            return keptBefore.length - 1;
        }

        boolean has(long item) {
            return item < 0 || item >= count() || kept.get((int) item);
        }

        /** A dropped item is replaced by the one before it, which keeps a tree a tree. */
        long renumbered(long item) {
            return item < 0 || item >= count() ? item : Math.max(0, keptBefore[(int) item + 1] - 1);
        }
    }

    /** Where a place's latest read stands in its list. */
    private static final class Position {
        private int restart = -1;
        private int line = -1;
        private int row = -1;
        private int column;
    }

    private final Reading reading;
    private final InputModel model;
    private final Function<Plan, byte[]> validator;

    /** The validator lays the values out, and moves each into its range. */
    public Redrawing(Reading reading, InputModel model, Function<Plan, byte[]> validator) {
        this.reading = reading;
        this.model = model;
        this.validator = validator;
    }

    @Override
    public byte[] draw(Choices choices) {
        InputWalk pass = new InputWalk(choices);
        reading.reads().forEach(pass::take);
        return validator.apply(Plan.repeating(pass.texts));
    }

    /** One walk through the input. */
    private final class InputWalk {
        private final Choices choices;
        private final Map<Place, List<String>> texts = new LinkedHashMap<>();
        private final Map<Place, Read> latest = new HashMap<>();
        private final Map<Place, KeptItems> items = new HashMap<>();
        private final Map<Place, KeptItems> untilMarker = new HashMap<>();
        private final Map<Place, Position> positions = new HashMap<>();
        private final Set<Place> dropped = new HashSet<>();
        private boolean rowKept = true;

        InputWalk(Choices choices) {
            this.choices = choices;
        }

        void take(Read read) {
            Place place = read.place();
            PlaceRole role = model.role(place).orElse(null);
            boolean kept = role == null ? rowKept : isKept(read, role);
            latest.put(place, read);
            if (kept) {
                dropped.remove(place);
                texts.computeIfAbsent(place, first -> new ArrayList<>())
                        .add(
                                role == null || isMarker(read, role)
                                        ? read.text()
                                        : place.isWord() ? word(read, role) : Long.toString(number(read, role)));
            } else {
                dropped.add(place);
            }
        }

        private boolean isKept(Read read, PlaceRole role) {
            Rule.Layout layout = role.layout();
            Position at = advance(read, layout == null ? null : layout.restart());
            if (role.marker() != null && role.marker().after() != Rule.Marker.WITH_ITS_LINE) {
                rowKept = isMarker(read, role) || uncounted(read).has(at.row);
            } else if (layout != null) {
                rowKept = !dropped.contains(layout.restart()) && has(layout.rows(), at.row);
                return rowKept && has(layout.columns(), at.column);
            }
            return rowKept;
        }

        private Position advance(Read read, @Nullable Place restart) {
            Position at = positions.computeIfAbsent(read.place(), first -> new Position());
            int start =
                    Optional.ofNullable(latest.get(restart)).map(Read::index).orElse(-1);
            boolean newLine = read.line() != at.line;
            at.row = start != at.restart ? 0 : at.row + (newLine ? 1 : 0);
            at.column = newLine ? 0 : at.column + 1;
            at.restart = start;
            at.line = read.line();
            return at;
        }

        /** Of N - 1 edges, each goes with the vertex after the first. */
        private boolean has(Extent extent, long index) {
            return extent.soleFactor()
                    .map(items::get)
                    .map(list -> list.has(Math.floorDiv(index - extent.plus(), extent.times())))
                    .orElse(true);
        }

        private KeptItems uncounted(Read read) {
            int count = reading.at(read.place()).size();
            return untilMarker.computeIfAbsent(read.place(), first -> KeptItems.of(choices.kept(count, 2), count));
        }

        private long number(Read read, PlaceRole role) {
            if (read.place().isEnd()) {
                return read.value();
            } else if (model.isCount(read.place()) && read.value() >= 0 && read.value() <= MAX_ITEMS) {
                return listFor(read).kept().cardinality();
            }
            Extent top = role.top();
            KeptItems named =
                    top == null ? null : top.soleFactor().map(items::get).orElse(null);
            long value = top == null || named == null
                    ? read.value()
                    : named.renumbered(read.value() - 1 - top.plus()) + 1 + top.plus();
            long plainest = Math.max(read.low(), Math.min(0, read.high()));
            return plainest + Long.signum(value - plainest) * lowered(Math.abs(value - plainest));
        }

        private long lowered(long amount) {
            return amount < LIMB
                    ? choices.upTo(0, (int) amount)
                    : lowered(amount / LIMB) * LIMB + lowered(amount % LIMB);
        }

        private KeptItems listFor(Read read) {
            int count = (int) read.value();
            long least = Math.max(read.low(), read.place().isWord() ? 1 : 0);
            KeptItems list = KeptItems.of(choices.kept(count, (int) Math.min(count, least)), count);
            items.put(read.place(), list);
            return list;
        }

        /** A word that is no plain run of letters, such as a command, stays whole. */
        private String word(Read read, PlaceRole role) {
            Extent length = role.length();
            boolean isWhole = role.bounds().call() == Bounds.Call.COMPOUND || role.hasFirm(Rule.Vocabulary.class);
            if (isWhole || read.value() > MAX_ITEMS) {
                return read.text();
            }
            IntPredicate isKept = length == null ? listFor(read)::has : at -> has(length, at);
            StringBuilder kept = new StringBuilder();
            IntStream.range(0, read.text().length())
                    .filter(isKept)
                    .forEach(at -> kept.append(read.text().charAt(at)));
            return kept.toString();
        }
    }

    private static boolean isMarker(Read read, PlaceRole role) {
        return role.marker() != null && role.marker().text().equals(read.text());
    }
}
