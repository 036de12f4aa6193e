package dev.streamjudge.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.event.VerdictCode;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EventsTest {
    static List<String> submissions() throws IOException {
        return Pins.lines("submissions.jsonl");
    }

    static List<String> outcomes() throws IOException {
        return Pins.lines("outcomes.jsonl");
    }

    @ParameterizedTest
    @MethodSource("submissions")
    void aReleasedSubmissionIsReadAndWrittenWithEveryField(String released) throws BadSubmissionException {
        assertKeepsFields(released, SubmissionJson.write(SubmissionJson.read(released.getBytes(UTF_8), null, null)));
    }

    @ParameterizedTest
    @MethodSource("outcomes")
    void aReleasedOutcomeIsReadAndWrittenWithEveryField(String released) {
        assertKeepsFields(released, OutcomeJson.write(OutcomeJson.read(released.getBytes(UTF_8))));
    }

    @Test
    void codesKeepTheirSpelling() throws IOException {
        Pins.assertKept(
                "codes.txt",
                Stream.concat(
                                Stream.of(VerdictCode.values()).map(code -> "verdict " + code),
                                Stream.of(Rejection.Reason.values()).map(reason -> reason + " " + reason.code()))
                        .toList());
    }

    private static void assertKeepsFields(String released, byte[] written) {
        assertThat(Pins.fieldValues(new String(written, UTF_8))).containsAll(Pins.fieldValues(released));
    }
}
