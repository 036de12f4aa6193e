package dev.streamjudge;

import dev.streamjudge.catalog.Catalog;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.language.Languages;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.KnownProblems;
import dev.streamjudge.problem.ProblemBundles;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.version.Fingerprint;
import dev.streamjudge.sandbox.Sandbox;
import java.util.List;
import java.util.stream.Stream;

/** Judges and submissions for tests. */
public final class Judges {
    public static final Origin ORIGIN = new Origin("submissions", 0, 0);

    /** Shared, so that compilers are warmed once. With {@code -Dplain=true} it takes none of the fast paths. */
    public static final Toolchains TOOLCHAINS =
            new Toolchains(Languages.builtIn(), Sandbox.bubblewrap(), !Boolean.getBoolean("plain"));

    /** The lock of the tests in which a record runs alone in this JVM, and of those in which one waits for another. */
    public static final String RUNNING_ALONE = "a record that runs alone";

    public static final HeapShare HEAP = HeapShare.halfOfHeap();

    /** Shared, so that each suite is made once. */
    public static final List<BuiltInProblem<?>> CATALOG = Catalog.problems();

    private Judges() {}

    /** Returns the built-in problems and {@link Sum}. */
    public static Problems problems() {
        return new Problems(
                Stream.concat(CATALOG.stream(), Stream.of(new Sum())).toList());
    }

    public static Judge shared(JudgeSettings settings) {
        return Judges.of(problems(), settings, TOOLCHAINS, HEAP, JudgementCache.NONE);
    }

    /** For a grader, which closes its judge's sandbox when it stops. */
    public static Judge own(Problems problems, JudgeSettings settings) {
        return Judges.of(
                problems,
                settings,
                new Toolchains(Languages.builtIn(), Sandbox.bubblewrap()),
                HEAP,
                JudgementCache.NONE);
    }

    public static boolean hasToolchain(String language) {
        return TOOLCHAINS.languages().find(language).flatMap(TOOLCHAINS::find).isPresent();
    }

    public static Submission program(String id, String problem, String language, String source) {
        return new Submission(id, problem, new Submission.Program(language, source), Details.NONE);
    }

    public static Submission answer(String id, String problem, String input, String output) {
        return new Submission(id, problem, new Submission.Answer(input, output), Details.NONE);
    }

    /** Makes a judge to which no problem is ever published. */
    public static Judge of(
            Problems problems, JudgeSettings settings, Toolchains toolchains, HeapShare heap, JudgementCache cache) {
        ProblemBundles none = (key, source) -> {
            throw new AssertionError("a bundle was opened");
        };
        return new Judge(new KnownProblems(problems, none), settings, toolchains, heap, cache);
    }

    /** Tells whether a verdict comes from a judge's tests as they are now. */
    public static boolean hasCurrentTests(Judge judge, Verdict verdict) {
        Fingerprint now = judge.problems().find(verdict.problem()).orElseThrow().fingerprint();
        return judge.testsVersions().isCurrent(now, verdict.judgement().testsVersion());
    }
}
