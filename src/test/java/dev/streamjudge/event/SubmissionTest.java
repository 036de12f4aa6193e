package dev.streamjudge.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.streamjudge.event.Rejection.Reason;
import java.io.IOException;
import java.time.OffsetDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SubmissionTest {
    private static Map<String, String> answerWith(String... namesAndTexts) {
        Map<String, String> fields = new LinkedHashMap<>(Map.of("id", "a", "problem", "p", "input", "1", "output", ""));
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            fields.put(namesAndTexts[i], namesAndTexts[i + 1]);
        }
        return fields;
    }

    private static Details details(String... namesAndTexts) throws BadSubmissionException {
        return Submission.fromFields(answerWith(namesAndTexts), null, null).details();
    }

    private static BadSubmissionException refusal(ThrowingCallable call) {
        return catchThrowableOfType(BadSubmissionException.class, call);
    }

    @Test
    void namedTextsMakeASubmission() throws BadSubmissionException {
        var fields = Map.of("id", " ", "language", "c", "source", "x", "submittedAt", "2025-03-01", "seat", "4");
        assertThat(Submission.fromFields(fields, "row-1", "p"))
                .isEqualTo(new Submission(
                        "row-1",
                        "p",
                        new Submission.Program("c", "x"),
                        new Details(null, OffsetDateTime.parse("2025-03-01T00:00Z"), null, null, null)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            { "a" : 1.10 } | {"a":1.10}
            [1e2]          | [1e2]
            12             | "12"
            [late          | "[late"
            [1] of 2       | "[1] of 2"
            """)
    void metadataIsJsonOnlyIfItIsAnObjectOrArray(String text, String json) throws BadSubmissionException {
        assertThat(details("metadata", text).metadata()).isEqualTo(json);
    }

    @Test
    void recordedIsAWordAnObjectOrItsParts() throws BadSubmissionException {
        assertThat(details("recorded", "AC").recorded()).isEqualTo(new Details.Recorded("AC", null, null));
        assertThat(details("recorded.memoryKb", "7.6").recorded()).isEqualTo(new Details.Recorded(null, null, 8L));
        assertThat(details("recorded", "{\"verdict\":\"WA\",\"timeMs\":1}", "recorded.timeMs", "2")
                        .recorded())
                .isEqualTo(new Details.Recorded("WA", 2L, null));
        assertThat(refusal(() -> details("recorded", "{\"timeMs\":[]}")))
                .hasMessage("\"recorded.timeMs\" must be a string, not an array");
    }

    @Test
    void metadataIsAsDeepAsAnEventCanHold() throws BadSubmissionException {
        Submission deepest = Submission.fromFields(answerWith("metadata", "[".repeat(63) + "]".repeat(63)), null, null);
        assertThat(SubmissionJson.read(SubmissionJson.write(deepest), null, null))
                .isEqualTo(deepest);
        assertThat(refusal(() -> details("metadata", "[".repeat(64) + "]".repeat(64)))
                        .reason())
                .isEqualTo(Reason.TOO_DEEP);
    }

    static Stream<Map<String, String>> badFields() {
        return Stream.of(
                answerWith("author", "가".repeat(342)),
                answerWith("metadata", "x".repeat(16 << 10)),
                answerWith("source", "x"),
                answerWith("problem", " "),
                answerWith("submittedAt", "01/02/2025"),
                Map.of("id", "a", "problem", "p", "language", "c"),
                Map.of("id", "a", "problem", "p"));
    }

    @ParameterizedTest
    @MethodSource("badFields")
    void namedTextsAreRefusedLikeTheirJson(Map<String, String> fields) throws IOException {
        byte[] json = new ObjectMapper().writeValueAsBytes(fields);
        BadSubmissionException expected = refusal(() -> SubmissionJson.read(json, null, null));
        assertThat(refusal(() -> Submission.fromFields(fields, null, null)))
                .hasMessage(expected.getMessage())
                .extracting(BadSubmissionException::reason, BadSubmissionException::id)
                .containsExactly(expected.reason(), "a");
    }

    @Test
    void namedTextsAreRefusedIfATopicWouldRefuseTheirSize() throws IOException {
        for (var large : List.of(
                Map.of("id", "a", "problem", "p", "language", "c", "source", "x".repeat((512 << 10) + 1)),
                answerWith("input", "\0".repeat(2 << 20)))) {
            byte[] json = new ObjectMapper().writeValueAsBytes(large);
            assertThat(refusal(() -> Submission.fromFields(large, null, null)))
                    .hasMessage(
                            refusal(() -> SubmissionJson.read(json, null, null)).getMessage());
        }
    }

    @Test
    void namedTextsKeepAllButBlankDetails() throws BadSubmissionException {
        OffsetDateTime time = OffsetDateTime.parse("2025-03-01T09:00:00.5+09:00");
        var fields = answerWith("author", " ", "submittedAt", time.toString(), "path", "a.c", "metadata", "[1.0]");
        fields.putAll(Map.of("recorded.verdict", "AC", "recorded.timeMs", "1", "recorded.memoryKb", "2"));
        var kept = new Details(null, time, "a.c", "[1.0]", new Details.Recorded("AC", 1L, 2L));
        assertThat(Submission.fromFields(fields, null, null))
                .isEqualTo(new Submission("a", "p", new Submission.Answer("1", ""), kept));
    }
}
