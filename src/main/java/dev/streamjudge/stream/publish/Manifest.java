package dev.streamjudge.stream.publish;

import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Trait;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One published version of a problem: what a listing shows of it, and where its bundle is.
 *
 * @param traits the names of its {@link Trait}s
 */
public record Manifest(
        String id,
        String title,
        @Nullable String fileStem,
        Limits limits,
        List<String> traits,
        String publishedAt,
        StoredBundle bundle) {
    public Manifest {
        // A record that lacks one of these is passed over as a whole, instead of failing whoever uses it.
        Stream.of(id, title, limits, traits, publishedAt, bundle).forEach(Objects::requireNonNull);
    }

    public static Manifest of(Problem problem, StoredBundle bundle) {
        return new Manifest(
                problem.id(),
                problem.description().title(),
                problem.description().fileStem(),
                problem.limits(),
                problem.traits().stream().map(Trait::name).sorted().toList(),
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                bundle);
    }

    Manifest with(StoredBundle copy) {
        return new Manifest(id, title, fileStem, limits, traits, publishedAt, copy);
    }
}
