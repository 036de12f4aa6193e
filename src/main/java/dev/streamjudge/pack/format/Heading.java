package dev.streamjudge.pack.format;

import dev.streamjudge.problem.DefaultLimits;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.Trait;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a listing shows of a problem, which is read without running anything.
 *
 * @param title empty if the problem states none
 * @param adjustments says how the limits differ from what the problem's files alone give, or is empty
 */
public record Heading(String title, Limits limits, @Nullable String fileStem, Set<Trait> traits, String adjustments) {
    /** For a problem that states no limits, and has no rule for finding any. */
    public static final Limits USUAL_LIMITS = new Limits(2000, 256);

    public Heading(String title, Limits limits, @Nullable String fileStem) {
        this(title, limits, fileStem, Set.of(), "");
    }

    public Heading with(Trait trait, boolean has) {
        return has
                ? new Heading(
                        title,
                        limits,
                        fileStem,
                        Stream.concat(traits.stream(), Stream.of(trait)).collect(Collectors.toSet()),
                        adjustments)
                : this;
    }

    /** Puts the user's limits in place of those that the problem does not state. */
    public Heading with(DefaultLimits given) {
        Set<Trait> left = new HashSet<>(traits);
        boolean time = given.timeMs().isPresent() && left.remove(Trait.DEFAULT_TIME);
        boolean memory = given.memoryMb().isPresent() && left.remove(Trait.DEFAULT_MEMORY);
        Limits chosen = new Limits(
                time ? given.timeMs().getAsInt() : limits.timeMs(),
                memory ? given.memoryMb().getAsInt() : limits.memoryMb(),
                !time && limits.extraTime(),
                !memory && limits.extraMemory(),
                limits.outputBytes());
        String changes = (time ? chosen.timeMs() + " ms " : "") + (memory ? chosen.memoryMb() + " MB " : "");
        return new Heading(title, chosen, fileStem, left, adjustments + changes);
    }

    public Heading withoutExtraTime() {
        Limits plain =
                new Limits(limits.timeMs(), limits.memoryMb(), false, limits.extraMemory(), limits.outputBytes());
        return new Heading(title, plain, fileStem, traits, adjustments + "no extra time ");
    }
}
