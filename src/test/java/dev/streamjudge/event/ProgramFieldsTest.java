package dev.streamjudge.event;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramFieldsTest {
    private static Submission read(String fields) throws BadSubmissionException {
        return SubmissionJson.read(("{\"id\":\"a\",\"problem\":\"p\"," + fields + "}").getBytes(UTF_8), null, null);
    }

    @Test
    void filesAndACustomInputSurviveARoundTrip() throws BadSubmissionException {
        Submission read =
                read("\"language\":\"c\",\"source\":\"s\",\"files\":{\"./lib/a b.h\":\"x\"},\"customInput\":\"\"");

        assertThat(read.content()).isEqualTo(new Submission.Program("c", "s", Map.of("lib/a b.h", "x"), ""));
        assertThat(SubmissionJson.read(SubmissionJson.write(read), null, null)).isEqualTo(read);
        assertThat(new String(SubmissionJson.write(read("\"language\":\"c\",\"source\":\"s\"")), UTF_8))
                .doesNotContain("files", "customInput");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"../a\":\"\"}",
                "{\"/a\":\"\"}",
                "{\"a/../../b\":\"\"}",
                "{\"\":\"\"}",
                "{\"a\\\\b\":\"\"}",
                "{\"a\\u0000\":\"\"}",
                "{\".site/a\":\"\"}",
                "{\"a\":\"\",\"a/b\":\"\"}",
                "{\"a\":\"\",\"a\":\"\"}",
                "{\"a\":1}",
                "[]"
            })
    void filesThatCouldLeaveTheirFolderOrClashAreRefused(String files) {
        assertThatThrownBy(() -> read("\"language\":\"c\",\"source\":\"s\",\"files\":" + files))
                .isInstanceOfSatisfying(
                        BadSubmissionException.class,
                        e -> assertThat(e.reason()).isEqualTo(Rejection.Reason.BAD_FIELD))
                .hasMessageContaining("\"files\"");
    }

    @Test
    void filesAreHeldToTheirSizeAndAnAnswerHasNone() {
        assertThatThrownBy(() -> read("\"language\":\"c\",\"source\":\"s\",\"files\":{\"a\":\""
                        + "x".repeat(EventLimits.FILES_BYTES) + "\"}"))
                .hasMessageContaining("2 MiB");
        assertThatThrownBy(() -> read("\"input\":\"1\",\"output\":\"1\",\"customInput\":\"1\""))
                .hasMessageContaining("belong to a program");
    }

    @Test
    void aVerdictKeepsItsScoreItsExchangeAndItsCustomRun() {
        Score score = new Score(
                2.5,
                null,
                true,
                List.of(new Score.GroupResult("g", VerdictCode.WA, 2.5, 10.0)),
                List.of(new Score.TestResult("t", 3, null, VerdictCode.WA, 1, 2)));
        Judgement.Failure failure = Judgement.Failure.ofExchange("t", "1", "> early\n".repeat(1000) + "< last\n");
        Judgement judgement = new Judgement(
                VerdictCode.WA,
                "m",
                List.of(),
                failure,
                null,
                "v",
                new Judgement.Settings(1, "public"),
                null,
                score,
                Judgement.CustomRun.of("x".repeat(70_000), "", false),
                null);
        Verdict verdict = new Verdict("a", "p", Instant.EPOCH, judgement, Details.NONE, new Origin("s", 0, 0), null);

        assertThat(OutcomeJson.read(OutcomeJson.write(verdict))).isEqualTo(verdict);
        assertThat(failure.exchange())
                .startsWith("> early\n")
                .endsWith("< last\n")
                .hasSizeLessThanOrEqualTo(EventLimits.TEXT_BYTES);
        assertThat(judgement.custom().truncated()).isTrue();
        assertThat(judgement.custom().output()).hasSize(EventLimits.CUSTOM_OUTPUT_BYTES);
    }
}
