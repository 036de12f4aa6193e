package dev.streamjudge.derive.model;

import dev.streamjudge.derive.plan.Extent;
import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.plan.Plan;
import dev.streamjudge.derive.plan.Rule;
import dev.streamjudge.derive.reading.Bounds;
import dev.streamjudge.derive.reading.Read;
import dev.streamjudge.derive.reading.Reading;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The format of a problem's inputs, as far as its own inputs show it. */
public final class InputModel {
    private static final Pattern CASES = Pattern.compile("(?i)tc?|.*(test|case|data.?set|scenario).*");
    private static final int USUAL_SAMPLE = 64;

    private final Examples examples;
    private final Layouts layouts;
    private final Map<Place, Rule.Marker> markers;
    private final Map<Place, Rule.Layout> counted = new LinkedHashMap<>();
    private final Map<Place, PlaceRole> roles = new LinkedHashMap<>();
    private final List<Size> sizes = new ArrayList<>();
    private final Optional<Reading> largestPublic;

    /** There is at least one example. */
    public InputModel(List<Example> own) {
        examples = new Examples(own);
        layouts = new Layouts(examples);
        markers = new Markers(examples, layouts).find();
        largestPublic = own.stream()
                .filter(example -> !example.secret())
                .map(Example::reading)
                .max(Comparator.comparingInt(reading -> reading.reads().size()));
        for (Place place : examples.places()) {
            layouts.of(place)
                    .filter(layout -> !markers.containsKey(place))
                    .ifPresent(layout -> counted.put(place, layout));
        }
        findSizes();
        examples.places().forEach(place -> roles.put(place, roleOf(place)));
    }

    public Collection<PlaceRole> roles() {
        return roles.values();
    }

    public Optional<PlaceRole> role(Place place) {
        return Optional.ofNullable(roles.get(place));
    }

    public List<Size> sizes() {
        return sizes;
    }

    /** Tells whether a place's number, or the length of its word, is a size. */
    public boolean isSize(Place place) {
        return sizes.stream()
                .anyMatch(size -> size.kind() == Size.Kind.VALUE && size.place().equals(place));
    }

    public boolean isCount(Place place) {
        return place.isNumber() && isSize(place);
    }

    /** Tells whether a size counts cases that have sizes of their own. */
    public boolean isOuter(Size size) {
        return size.countsCases() && sizes.stream().anyMatch(other -> !other.countsCases());
    }

    /** Returns the plan that has the format and the firm habits, and leaves all else to chance. */
    public Plan plainPlan(long seed) {
        Plan plan = formatOnly(seed);
        for (PlaceRole role : roles()) {
            for (Habit habit : role.habits()) {
                plan = habit.firm() ? plan.with(role.place(), habit.rule()) : plan;
            }
        }
        return plan;
    }

    /** Returns a plan that is sure to be valid, as it draws one of the problem's own inputs. */
    public Optional<Plan> echoPlan() {
        return largestPublic.map(Reading::asPlan);
    }

    private Plan formatOnly(long seed) {
        Plan plan = Plan.empty(seed);
        Rule.Layout enclosing = null;
        for (PlaceRole role : roles()) {
            Rule.Layout layout = role.layout();
            enclosing = layout != null ? layout : enclosing;
            // A place in a branch reads at most once in each round of the loop around it.
            Rule.Layout guess = layout == null && enclosing != null && enclosing.restart() != null
                    ? new Rule.Layout(enclosing.rows(), layouts.columns(role.place()), enclosing.restart())
                    : layout;
            for (Rule rule : Stream.of(
                            guess, role.marker(), role.length() == null ? null : new Rule.Length(role.length()))
                    .flatMap(Stream::ofNullable)
                    .toList()) {
                plan = plan.with(role.place(), rule);
            }
        }
        return plan;
    }

    private void findSizes() {
        Set<Place> counts = new HashSet<>();
        for (Place place : examples.places()) {
            Rule.Layout layout = counted.get(place);
            Stream<Extent> extents = Stream.of(
                            Optional.ofNullable(layout).map(Rule.Layout::rows),
                            Optional.of(layouts.columns(place)),
                            layouts.length(place),
                            layouts.top(place).filter(top -> examples.repeats(place) && !isReadOnceWith(place, top)))
                    .flatMap(Optional::stream);
            extents.forEach(extent -> counts.addAll(extent.factors()));
            if (!markers.containsKey(place) && layouts.length(place).isEmpty()) {
                layouts.growsWith(place).ifPresent(counts::add);
            }
        }
        for (Place place : examples.places()) {
            Bounds bounds = examples.boundsAt(place);
            Rule.Marker marker = markers.get(place);
            if (marker != null && marker.after() != Rule.Marker.WITH_ITS_LINE) {
                sizes.add(new Size(
                        place, Size.Kind.REPEATS, 0, layouts.columns(place).equals(Extent.of(1))));
            }
            if (counts.contains(place)
                    || (place.isWord()
                            && bounds.low() < bounds.high()
                            && layouts.length(place).isEmpty())) {
                boolean isFirst = examples.before(place).isEmpty() && !examples.repeats(place) && place.isNumber();
                sizes.add(new Size(
                        place,
                        Size.Kind.VALUE,
                        0,
                        isFirst && CASES.matcher(bounds.name()).matches()));
            }
        }
    }

    /** A bound such as K ≤ N in each case makes no list of N things. */
    private boolean isReadOnceWith(Place place, Extent top) {
        return examples.boundsAt(place).reads()
                <= examples.boundsAt(top.factors().get(0)).reads();
    }

    private PlaceRole roleOf(Place place) {
        Rule.Layout layout = counted.get(place);
        Optional<Extent> length = layouts.length(place);
        List<Examples.ReadRun> runs = examples.runs(place, layout == null ? null : layout.restart());
        List<Read> reads = examples.reads(place);
        boolean perCase = layout != null
                && layout.columns().equals(Extent.of(1))
                && sizes.stream().anyMatch(size -> isOuter(size) && size.place().equals(layout.restart()));
        List<Habit> habits = new ArrayList<>();
        if (!reads.isEmpty() && place.isWord()) {
            Bounds bounds = examples.boundsAt(place);
            habits.addAll(GridHabits.of(runs, length.isPresent()).find());
            habits.addAll(new WordHabits(examples, place, runs, reads)
                    .find(length.isPresent() || bounds.low() == bounds.high()));
        } else if (!reads.isEmpty() && !(place.isEnd() && markers.containsKey(place))) {
            new EdgeHabits(examples, layouts).find(place, runs).ifPresent(habits::add);
            NumberHabits numbers = new NumberHabits(examples, place, runs, reads);
            habits.addAll(numbers.find(sizes.stream().map(Size::place).toList()));
            if (layout != null && !perCase) {
                habits.addAll(GridHabits.of(runs, false).find());
            }
            // A repair tries habits in this order, so the narrowest comes last.
            habits.add(numbers.ownRange());
        }
        return new PlaceRole(
                examples.boundsAt(place),
                layout,
                length.orElse(null),
                layouts.top(place).orElse(null),
                markers.get(place),
                examples.repeats(place) && !perCase,
                habits,
                usualAt(place));
    }

    private List<Long> usualAt(Place place) {
        long[] all = examples.publicReads(place).stream()
                .flatMapToLong(
                        read -> place.isWord() ? read.text().chars().asLongStream() : LongStream.of(read.value()))
                .sorted()
                .toArray();
        int count = Math.min(all.length, USUAL_SAMPLE);
        return IntStream.range(0, count)
                .mapToObj(at -> all[(int) ((2L * at + 1) * all.length / (2L * count))])
                .toList();
    }
}
