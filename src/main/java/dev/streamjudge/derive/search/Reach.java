package dev.streamjudge.derive.search;

import dev.streamjudge.derive.model.InputModel;
import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.reading.Bounds;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** How near some tests come to the bounds that their validator states. */
public record Reach(InputModel model, List<Bounds> ofOwnTests, List<Bounds> ofDerivedTests) {
    /** Below this share of a size, a slow program may well pass. */
    private static final double LARGE = 0.5;

    /** Returns a line for each value that has a range, with that range and the part of it that the tests have. */
    public List<String> lines() {
        Map<Place, Bounds> own = Bounds.joined(ofOwnTests.stream());
        return all().filter(each -> each.isStated() && each.low() < each.high())
                .map(each -> String.format(
                                Locale.ROOT,
                                "%s may be %s; own tests have %s",
                                nameOf(each),
                                span(each.low(), each.high()),
                                Optional.ofNullable(own.get(each.place()))
                                        .map(had -> span(had.least(), had.most()))
                                        .orElse("none"))
                        + (ofDerivedTests.isEmpty()
                                ? ""
                                : ", and with the derived ones " + span(each.least(), each.most())))
                .toList();
    }

    /** Names the sizes that no test comes near, such as {@code N reaches 500 of 200,000}. */
    public List<String> shortSizes() {
        return all().filter(each -> each.most() < LARGE * each.high()
                        && model.sizes().stream()
                                .anyMatch(size -> size.place().equals(each.place()) && SizeSearch.isStated(size, each)))
                .map(each ->
                        String.format(Locale.ROOT, "%s reaches %,d of %,d", nameOf(each), each.most(), each.high()))
                .toList();
    }

    private static String nameOf(Bounds bounds) {
        return (bounds.place().isWord() ? "the length of " : "") + bounds.name();
    }

    private Stream<Bounds> all() {
        return Bounds.joined(Stream.concat(ofOwnTests.stream(), ofDerivedTests.stream())).values().stream();
    }

    private static String span(long low, long high) {
        return low == high
                ? String.format(Locale.ROOT, "%,d", low)
                : String.format(Locale.ROOT, "%,d to %,d", low, high);
    }
}
