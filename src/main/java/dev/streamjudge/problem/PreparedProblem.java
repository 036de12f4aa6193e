package dev.streamjudge.problem;

import dev.streamjudge.problem.audit.CheckResult;
import dev.streamjudge.problem.audit.ExampleSolution;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.problem.score.Scoring;
import dev.streamjudge.problem.version.Fingerprint;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One state of a problem, opened by one thread. Inputs and outputs are bytes, as they need not be text. Any method may
 * prepare more of the problem, and throw {@link BrokenProblemException} if that shows a fault.
 */
public interface PreparedProblem extends AutoCloseable {
    /** How many runs of a program the judge spends on shrinking. */
    int SHRINK_RUNS = 150;

    Fingerprint fingerprint();

    /** Returns the limits, with a time limit even where it has to be derived. */
    Limits limits();

    /** Returns the stem of the files, if a contest had programs read {@code STEM.in} and write {@code STEM.out}. */
    @Nullable
    String fileStem();

    /** Returns the tests for a seed, in the order in which they are run. */
    List<TestCase> suite(long seed);

    /** Validates and solves an input. */
    TestCase testFor(byte[] input) throws InvalidInputException;

    /** Decides whether an output is right for a test of {@link #suite} or {@link #testFor}. */
    Comparison check(TestCase test, byte[] output);

    /** Returns the examples that anybody may see, and that need no run in the sandbox. */
    List<TestCase> samples();

    /** Makes a small example in the sandbox, if a problem without {@link #samples} has the programs for that. */
    default Optional<TestCase> makeSample() {
        return Optional.empty();
    }

    /** Checks what grading takes on trust, apart from the {@link #solutions}. */
    void audit(long seed, Consumer<CheckResult> results);

    /** Returns how the tests of {@link #suite} add up, if this is a scoring problem. */
    default Optional<Scoring> scoring() {
        return Optional.empty();
    }

    /** Returns what programs talk to in place of reading a test, if this is an interactive problem. */
    default Optional<Interactor> interactor() {
        return Optional.empty();
    }

    default ExportRules exportRules() {
        return ExportRules.BY_TOKENS;
    }

    /** Returns the solutions that come with the problem. */
    default List<ExampleSolution> solutions() {
        return List.of();
    }

    /** Says why this problem takes no program in that language or of that size, if it does not. */
    default Optional<String> objectionTo(String languageId, String source) {
        return Optional.empty();
    }

    /** Returns what a verdict on a program should say about the tests for a seed. */
    default List<String> suiteNotes(long seed) {
        return List.of();
    }

    /** Warns of a suite whose inputs are all short, where no bounds are known to hold them against. */
    default Optional<String> sizeNote(long seed) {
        return Optional.empty();
    }

    /** Returns the tests that are made from the problem's validator, if it has one of the right kind. */
    default Optional<DerivedTests> derivedTests(long seed) {
        return Optional.empty();
    }

    /** Returns what makes new inputs, apart from the {@link #generatorNames}. */
    default List<InputSource> inputSources(long seed, long huntSeed) {
        return List.of();
    }

    /** Returns the folder, by its path from the problem's own, in which {@code hunt-X.in} and {@code hunt-X.ans} are a test. */
    default Optional<String> folderForNewTests() {
        return Optional.empty();
    }

    /** Returns what a verdict on an answer should say about how it was checked. */
    default List<String> answerNotes() {
        return List.of();
    }

    /** Names the generators, in an order that does not depend on any seed. */
    default List<String> generatorNames() {
        return List.of();
    }

    /** Returns the input that one of the {@link #generatorNames} makes from a seed. */
    default byte[] generate(String generatorName, long seed) {
        throw new IllegalArgumentException("there is no generator named " + generatorName);
    }

    /**
     * Looks for a smaller test that still fails. A problem that knows nothing of its inputs' structure finds none.
     *
     * @param failing a test of {@code suite(seed)}, or any other that it has made
     * @param fails is asked at most {@code maxRuns} times, and only about valid inputs
     * @return the last test for which {@code fails} was true, or {@code failing} if there was none
     */
    default TestCase shrink(TestCase failing, long seed, int maxRuns, Predicate<TestCase> fails) {
        return failing;
    }

    @Override
    default void close() {}
}
