package dev.streamjudge.judge;

import dev.streamjudge.problem.DerivedTests;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.problem.version.DerivedUse;
import dev.streamjudge.runner.SuiteResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How near a problem's tests for one seed come to its bounds, as notes for a verdict or for {@code problems check}. */
record Strength(PreparedProblem problem, long seed, Optional<DerivedTests> derived) {
    /** Derives the tests, unless they are turned off. */
    static Strength of(PreparedProblem problem, JudgeSettings settings) {
        long seed = settings.testSeed();
        return new Strength(
                problem, seed, settings.derived() == DerivedUse.OFF ? Optional.empty() : problem.derivedTests(seed));
    }

    /** Tells whether an accepted program was spared some derived tests for lack of time. */
    boolean wasCutShort(SuiteResult result) {
        long run = Stream.concat(Stream.of(result), Stream.ofNullable(result.derived()))
                .flatMap(part -> part.outcomes().stream())
                .filter(outcome -> outcome.test().startsWith(DerivedTests.PREFIX))
                .count();
        return result.anyFailure() == null
                && derived.filter(
                                made -> made.unfinished() || run < made.tests().size())
                        .isPresent();
    }

    /** Returns what the verdict on an accepted program should say. */
    List<String> notesOn(SuiteResult result) {
        return Stream.concat(
                        wasCutShort(result)
                                ? Stream.of("the time for grading ran out before all derived tests were run")
                                : Stream.empty(),
                        sizeNote().stream())
                .toList();
    }

    Optional<String> sizeNote() {
        List<String> shortSizes = derived.map(DerivedTests::shortSizes).orElse(null);
        if (shortSizes == null) {
            return problem.sizeNote(seed);
        }
        return shortSizes.isEmpty()
                ? Optional.empty()
                : Optional.of("this suite has no large test in one respect (" + String.join("; ", shortSizes)
                        + "), so a program may pass it and still be too slow or overflow");
    }

    /** Returns the findings of {@code problems check}. */
    List<CheckResult> account() {
        List<CheckResult> results = new ArrayList<>();
        derived.ifPresent(made -> {
            made.tests().stream()
                    .mapToLong(test -> test.inputData().size())
                    .max()
                    .ifPresent(longest -> results.add(CheckResult.ok(
                            "derived tests",
                            String.format(
                                    Locale.ROOT,
                                    "%d, the longest of %,d bytes",
                                    made.tests().size(),
                                    longest))));
            made.notes().forEach(note -> results.add(CheckResult.note("derived tests", note)));
            made.reach().forEach(line -> results.add(CheckResult.ok("bounds", line)));
        });
        sizeNote().ifPresent(note -> results.add(CheckResult.note("tests", note)));
        return results;
    }
}
