package dev.streamjudge.judge;

import dev.streamjudge.event.Score;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.score.Scoring;
import dev.streamjudge.problem.score.TestGroup;
import dev.streamjudge.runner.Scorecard;
import dev.streamjudge.runner.TestOutcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a scorecard into what a verdict says of it.
 *
 * @param firstFailure stands for each group that a failure outside it kept from being run
 */
record ScoreDetails(Scorecard card, List<TestCase> tests, List<TestOutcome> outcomes, VerdictCode firstFailure) {
    Score toScore(Feedback feedback) {
        Scoring scoring = card.scoring();
        Map<String, TestOutcome> byTest = new HashMap<>();
        outcomes.forEach(outcome -> byTest.putIfAbsent(outcome.test(), outcome));
        Map<String, String> groupOfTest = new HashMap<>();
        List<Score.GroupResult> groups = new ArrayList<>();
        for (TestGroup group : scoring.listedGroups()) {
            group.tests().forEach(test -> groupOfTest.put(test.test(), group.name()));
            groups.add(new Score.GroupResult(
                    group.name(), verdictOf(group, byTest), card.scoreOf(group.name()), maxOf(group)));
        }
        List<Score.TestResult> results = new ArrayList<>();
        for (int at = 0; at < tests.size(); at++) {
            TestCase test = tests.get(at);
            TestOutcome outcome = byTest.get(test.name());
            if (outcome != null) {
                Score.TestResult result = new Score.TestResult(
                        test.name(),
                        at + 1,
                        groupOfTest.get(test.name()),
                        outcome.code(),
                        outcome.timeMs(),
                        outcome.memoryKb());
                results.add(feedback.shows(test.secret()) ? result : result.hidden());
            }
        }
        return new Score(card.score(), maxOf(scoring.root()), scoring.lowerIsBetter(), groups, results);
    }

    private VerdictCode verdictOf(TestGroup group, Map<String, TestOutcome> byTest) {
        return group.tests()
                .flatMap(test -> Stream.ofNullable(byTest.get(test.test())))
                .filter(outcome -> !outcome.passed())
                .map(TestOutcome::code)
                .findFirst()
                .orElse(card.isAccepted(group.name()) ? VerdictCode.AC : firstFailure);
    }

    private static @Nullable Double maxOf(TestGroup group) {
        return group.maxScore().isPresent() ? Scoring.rounded(group.maxScore().getAsDouble()) : null;
    }
}
