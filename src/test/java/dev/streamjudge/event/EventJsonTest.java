package dev.streamjudge.event;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.event.Rejection.Reason;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventJsonTest {
    private static final Details DETAILS = new Details(
            "김 \"K\"",
            OffsetDateTime.parse("2025-03-01T09:00:00+09:00"),
            "a/b.py",
            "{\"big\":123456789012345678901234567890,\"exact\":1.10,\"list\":[null,true]}",
            new Details.Recorded("맞았습니다!!", 44L, 31120L));

    private static final String FULL_VERDICT = """
            {"schema":1,"id":"a","problem":"p","verdict":"JE","message":"m","notes":[],"fault":"problem",\
            "failure":{"test":"t","input":"i","expected":"e","actual":"a","truncated":false},\
            "passed":0,"total":2,"timeMs":3,"memoryKb":4,"language":"c","toolchain":"GCC",\
            "author":"kim","submittedAt":"2025-03-01T09:00:00+09:00","path":"a.c","metadata":[-0,1e2,1.10,null],\
            "recorded":{"timeMs":5},"testsVersion":"v","settings":{"timeFactor":1.0,"feedback":"none"},\
            "judgedAt":"2026-01-01T00:00:00Z","origin":{"topic":"s","partition":2,"offset":3},"run":"r"}""";

    @Test
    void aSubmissionSurvivesItsJson() throws BadSubmissionException {
        for (var content : List.of(new Submission.Answer("1\r\n\0😀", ""), new Submission.Program("C++17", "int x;"))) {
            Submission submission = new Submission("s", "boj-1", content, DETAILS);
            assertThat(SubmissionJson.read(SubmissionJson.write(submission), null, null))
                    .isEqualTo(submission);
        }
    }

    @Test
    void outcomesSurviveTheirJson() {
        Judgement judgement = new Judgement(
                VerdictCode.WA,
                "message",
                List.of("one", "two"),
                Judgement.Failure.of("test", "in", "wanted", "x".repeat(5000)),
                new Judgement.Execution(3, 60, 12, 3456, "python", "PyPy 7"),
                "abc",
                new Judgement.Settings(1.5, "public"));
        Origin origin = new Origin("submissions", 3, 1L << 40);
        for (Outcome outcome : List.of(
                new Verdict(
                        "v", "boj-1", Instant.parse("2026-01-02T03:04:05.678Z"), judgement, DETAILS, origin, "run-1"),
                new Rejection(null, Reason.NOT_JSON, "why", origin, "{"))) {
            assertThat(OutcomeJson.read(OutcomeJson.write(outcome))).isEqualTo(outcome);
        }
    }

    @Test
    void aVerdictOfALaterReleaseIsRead() {
        String json = """
                {"later":{"origin":[1]},"id":"a","problem":"p","verdict":"AC","message":"m","run":null,"testsVersion":"t",
                 "settings":{"later":[{}],"timeFactor":1,"feedback":"none"},"judgedAt":"2026-01-01T00:00:00Z",
                 "origin":{"topic":"s","later":1,"partition":2,"offset":3}}""";
        Verdict verdict = (Verdict) OutcomeJson.read(json.getBytes(UTF_8));
        assertThat(verdict.origin()).isEqualTo(new Origin("s", 2, 3));
        assertThat(verdict.judgement().settings()).isEqualTo(new Judgement.Settings(1, "none"));
        assertThat(verdict.run()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "7", "[]", "{}", "{\"verdict\":\"AC\"}", "{\"origin\":3}", "{\"origin\":{"})
    void otherJsonIsNoOutcome(String json) {
        assertThatThrownBy(() -> OutcomeJson.read(json.getBytes(UTF_8))).isInstanceOf(IllegalArgumentException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"id", "problem", "message", "test", "truncated", "total", "timeFactor", "topic", "offset"})
    void aVerdictThatLacksAFieldIsNoOutcome(String field) {
        assertThat(OutcomeJson.read(FULL_VERDICT.getBytes(UTF_8))).isInstanceOf(Verdict.class);
        for (String instead : List.of("\"later\":", "\"" + field + "\":null,\"later\":")) {
            byte[] json = FULL_VERDICT.replace("\"" + field + "\":", instead).getBytes(UTF_8);
            assertThatThrownBy(() -> OutcomeJson.read(json))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("\"" + field + "\"");
        }
    }

    @Test
    void fieldsKeepTheirOrderAndMetadataItsSpelling() {
        Outcome verdict = OutcomeJson.read(FULL_VERDICT.getBytes(UTF_8));
        assertThat(OutcomeJson.write(verdict)).asString(UTF_8).isEqualTo(FULL_VERDICT);
        assertThat(OutcomeJson.write(verdict, Collections.singletonMap("previous", null)))
                .asString(UTF_8)
                .endsWith(",\"run\":\"r\",\"previous\":null}");
    }

    @Test
    void aTextIsCutAtFourKibibytesAndBetweenCharacters() {
        Judgement.Failure failure = Judgement.Failure.of("t", "a" + "😀".repeat(2000), "", "");
        assertThat(failure.input()).isEqualTo("a" + "😀".repeat(1023));
        assertThat(failure.truncated()).isTrue();
        assertThat(Judgement.Failure.of("t", "a".repeat(4096), "", "").truncated())
                .isFalse();
    }
}
