package dev.streamjudge.derive.plan;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A count in terms of values that were read before, such as {@code N - 1} or {@code N * M}. */
public record Extent(List<Place> factors, long times, long plus) {
    public static Extent of(long constant) {
        return new Extent(List.of(), 0, constant);
    }

    public boolean isConstant() {
        return factors.isEmpty();
    }

    /** Returns the one place of which this is a multiple, if there is just one. */
    public Optional<Place> soleFactor() {
        return factors.size() == 1 ? Optional.of(factors.get(0)) : Optional.empty();
    }

    List<Object> words() {
        return Stream.<Object>concat(
                        Stream.of(times, plus, factors.size()), factors.stream().map(Place::key))
                .toList();
    }
}
