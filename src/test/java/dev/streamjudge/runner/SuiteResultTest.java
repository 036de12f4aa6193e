package dev.streamjudge.runner;

import static dev.streamjudge.event.VerdictCode.AC;
import static dev.streamjudge.event.VerdictCode.RTE;
import static dev.streamjudge.event.VerdictCode.TLE;
import static dev.streamjudge.event.VerdictCode.WA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.sandbox.Measurement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SuiteResultTest {
    private final List<String> started = new ArrayList<>();

    /** Each test is named after the code that it gets, and takes 10 ms more than the run before it. */
    private SuiteResult run(StopPolicy policy, VerdictCode... codes) {
        List<TestCase> tests =
                Stream.of(codes).map(code -> new TestCase(code.name(), "", "")).toList();
        TestRunner runner = test -> {
            started.add(test.name());
            Measurement measured = new Measurement(new Measurement.Exited(0), 10L * started.size(), 1, new byte[0], "");
            return new TestRun(test, VerdictCode.valueOf(test.name()), measured, "", null, null);
        };
        return SuiteResult.run(tests, runner, policy);
    }

    @Test
    void runsNothingAfterThePolicyStopsIt() {
        SuiteResult result = run(StopPolicy.AT_FIRST_FAILURE, AC, WA, AC);
        assertThat(started).containsExactly("AC", "WA");
        assertThat(result.passed()).isEqualTo(1);
        assertThat(result.timeMs()).isEqualTo(20);
    }

    @Test
    void keepsEveryOutcomeAndTheFirstFailureWhenNothingStopsIt() {
        SuiteResult result = run(outcome -> false, WA, AC, RTE, AC);
        assertThat(result.outcomes()).extracting(TestOutcome::code).containsExactly(WA, AC, RTE, AC);
        assertThat(result.passed()).isEqualTo(2);
        assertThat(result.failure().code()).isEqualTo(WA);
    }

    @Test
    void keepsTheFailureThatStoppedIt() {
        assertThat(run(outcome -> outcome.code() == RTE, WA, RTE, AC).failure().code())
                .isEqualTo(RTE);
    }

    @Test
    void runsANarrowMissOfTheTimeLimitThreeTimesForOneOutcome() {
        assertThat(run(StopPolicy.AT_FIRST_FAILURE, TLE).outcomes()).hasSize(1);
        assertThat(started).hasSize(3);
    }
}
