package dev.streamjudge.problem.audit;

import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What an author promises that a solution gets on some tests.
 *
 * @param tests picks them by name
 * @param permitted each test ends in one of these
 * @param required some test ends in one of these
 * @param boundsTime whether a derived time limit must leave room for these runs
 */
public record ExpectedVerdicts(
        Predicate<String> tests, Set<Result> permitted, Set<Result> required, boolean boundsTime) {
    /** The results that packages tell apart. */
    public enum Result {
        AC,
        WA,
        TLE,
        RTE
    }

    public static final Set<Result> ANY = Set.of(Result.values());
    public static final ExpectedVerdicts ACCEPTED = new ExpectedVerdicts(test -> true, Set.of(Result.AC), ANY, true);
    public static final ExpectedVerdicts REJECTED = of(ANY, Result.WA, Result.TLE, Result.RTE);

    public static ExpectedVerdicts of(Set<Result> permitted, Result... required) {
        return new ExpectedVerdicts(test -> true, permitted, Set.of(required), false);
    }

    /** Names the narrower of the two sets, such as {@code WA or TLE}. */
    public String describe() {
        Set<Result> results = required.size() < permitted.size() ? required : permitted;
        return results.stream().sorted().map(Result::name).collect(Collectors.joining(" or "));
    }
}
