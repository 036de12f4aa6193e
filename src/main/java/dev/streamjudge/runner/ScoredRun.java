package dev.streamjudge.runner;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.audit.ExpectedVerdicts.Result;
import dev.streamjudge.problem.score.GroupMember;
import dev.streamjudge.problem.score.Mark;
import dev.streamjudge.problem.score.ScoredTest;
import dev.streamjudge.problem.score.Scoring;
import dev.streamjudge.problem.score.TestGroup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs the tests that a problem's rules ask for, group by group, and adds up their points. */
final class ScoredRun {
    private final Scoring scoring;
    private final TestRunner runner;
    private final BooleanSupplier outOfTime;
    private final Map<String, TestGroup> groups;
    private final Map<String, TestCase> tests;
    private final Map<String, Mark> marks = new HashMap<>();
    private final Map<String, TestOutcome> outcomes = new LinkedHashMap<>();
    private final Map<String, TestOutcome> byLikeness = new HashMap<>();
    private @Nullable TestRun decisive;
    private int cutOff;

    private ScoredRun(Suite.Scored suite, TestRunner runner, BooleanSupplier outOfTime) {
        this.scoring = suite.scoring();
        this.tests = suite.tests().stream().collect(Collectors.toMap(TestCase::name, test -> test));
        this.runner = runner;
        this.outOfTime = outOfTime;
        this.groups = scoring.root().withDescendants().collect(Collectors.toMap(TestGroup::name, group -> group));
    }

    /**
     * Scores a program.
     *
     *
     * @param outOfTime ends the runs of a program that has failed already. A program that is slow on every test then gets
     *     the points that it has earned so far, and not a judging error
     */
    static SuiteResult run(Suite.Scored suite, TestRunner runner, BooleanSupplier outOfTime) {
        ScoredRun run = new ScoredRun(suite, runner, outOfTime);
        Scoring scoring = suite.scoring();
        run.markOf(scoring.root());
        if (suite.allTests()) {
            scoring.root().tests().forEach(run::outcomeOf);
        }
        return run.result();
    }

    private SuiteResult result() {
        return new SuiteResult(
                List.copyOf(outcomes.values()),
                Objects.requireNonNull(decisive),
                new Scorecard(scoring, marks, cutOff));
    }

    private Mark markOf(TestGroup group) {
        Mark mark = marks.get(group.name());
        if (mark == null) {
            mark = group.requires().stream()
                    .map(name -> markOf(Objects.requireNonNull(groups.get(name))))
                    .filter(required -> !required.accepted())
                    .findFirst()
                    .map(failed -> new Mark(failed.result(), 0))
                    .orElseGet(() -> grade(group));
            marks.put(group.name(), mark);
        }
        return mark;
    }

    private Mark grade(TestGroup group) {
        List<Mark> members = new ArrayList<>();
        for (GroupMember member : group.members()) {
            Mark mark = member instanceof TestGroup inner ? markOf(inner) : markOf((ScoredTest) member);
            members.add(mark);
            if (group.stopsAfter().test(mark)) {
                break;
            }
        }
        return group.grader().grade(members);
    }

    private Mark markOf(ScoredTest test) {
        TestOutcome outcome = outcomeOf(test);
        if (outcome == null) {
            cutOff++;
            return new Mark(Result.TLE, test.ifFailed());
        }
        return new Mark(
                outcome.result(), outcome.points().orElse(outcome.passed() ? test.ifPassed() : test.ifFailed()));
    }

    /** Returns null if there is no time left for it. */
    private @Nullable TestOutcome outcomeOf(ScoredTest test) {
        TestOutcome outcome = byLikeness.get(test.sameAs());
        if (outcome == null) {
            boolean hasFailed = decisive != null && decisive.code() != VerdictCode.AC;
            if (hasFailed && outOfTime.getAsBoolean()) {
                return null;
            }
            TestRun run = SuiteResult.runFairly(Objects.requireNonNull(tests.get(test.test())), runner);
            decisive = hasFailed ? decisive : run;
            outcome = run.outcome();
            byLikeness.put(test.sameAs(), outcome);
        }
        outcomes.put(test.test(), outcome.as(test.test()));
        return outcome;
    }
}
