package dev.streamjudge.stream.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.streamjudge.Judges;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.apache.kafka.common.compress.Compression;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.common.record.MemoryRecords;
import org.apache.kafka.common.record.SimpleRecord;
import org.apache.kafka.streams.processor.api.Record;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutcomeRecordsTest {
    /** JSON spells a control character in six bytes, and a cut must not split the pair. */
    private static final String TEXT = "\u0001😀".repeat(800);

    private static final String NAME = TEXT.substring(0, 600);
    private static final Verdict VERDICT = new Verdict(
            NAME,
            "sum",
            Instant.EPOCH,
            new Judgement(
                    VerdictCode.WA,
                    TEXT,
                    Collections.nCopies(16, TEXT),
                    Judgement.Failure.of("t", TEXT, TEXT, TEXT),
                    new Judgement.Execution(1, 2, 3, 4, "python", "CPython"),
                    "version",
                    new Judgement.Settings(1, "public")),
            new Details(NAME, null, NAME, "\"" + "m".repeat(16_000) + "\"", null),
            Judges.ORIGIN,
            null);
    private static final Rejection REJECTION =
            new Rejection(NAME, Rejection.Reason.BAD_FIELD, TEXT, Judges.ORIGIN, TEXT);

    private static TopicRule rule(int bytes) {
        return TopicRule.of("t", "max.message.bytes", bytes, false);
    }

    private static int batchBytes(Record<byte[], byte[]> record) {
        var alone = new SimpleRecord(
                0, record.key(), record.value(), record.headers().toArray());
        return MemoryRecords.withRecords(Compression.NONE, alone).sizeInBytes();
    }

    @ParameterizedTest
    @ValueSource(ints = {2000, 4000, 8000, 16_000, 32_000, 64_000, 128_000, 1_000_000})
    void anOutcomeFitsAndKeepsItsCodeAndOrigin(int limit) {
        var headers = new SubmitterHeaders(List.of(new RecordHeader("h", new byte[3000])));
        var verdict = OutcomeRecords.of(VERDICT, headers, rule(limit));
        var rejection = OutcomeRecords.of(REJECTION, NAME, headers, rule(limit));

        assertThat(List.of(verdict, rejection)).allSatisfy(record -> {
            assertThat(batchBytes(record)).isLessThanOrEqualTo(limit);
            assertThat(OutcomeJson.read(record.value()).origin()).isEqualTo(Judges.ORIGIN);
        });
        Verdict read = (Verdict) OutcomeJson.read(verdict.value());
        assertThat(read.code()).isEqualTo(VerdictCode.WA);
        assertThat(read.judgement().message().codePoints())
                .noneMatch(point -> Character.getType(point) == Character.SURROGATE);
        assertThat(read.equals(VERDICT)).isEqualTo(limit == 1_000_000);
        if (limit >= 64_000) {
            assertThat(read.details()).isEqualTo(VERDICT.details());
        }
        assertThat(((Rejection) OutcomeJson.read(rejection.value())).reason()).isEqualTo(Rejection.Reason.BAD_FIELD);
    }

    @Test
    void theShortIdIsWhatTheShortestVerdictHas() {
        String id = "x".repeat(39) + "😀".repeat(400);
        Verdict verdict = new Verdict(id, "sum", Instant.EPOCH, VERDICT.judgement(), Details.NONE, Judges.ORIGIN, null);
        var least = OutcomeRecords.of(verdict, SubmitterHeaders.NONE, rule(1000));

        assertThat(((Verdict) OutcomeJson.read(least.value())).id())
                .isEqualTo(OutcomeRecords.shortId(id))
                .isEqualTo("x".repeat(39));
    }

    @Test
    void aMissingKeyIsReplacedOnlyOnACompactedTopic() {
        assertThat(OutcomeRecords.of(REJECTION, null, SubmitterHeaders.NONE, TopicRule.ours("t"))
                        .key())
                .isNull();
        assertThat(OutcomeRecords.of(REJECTION, null, SubmitterHeaders.NONE, new TopicRule(1 << 20, "", true))
                        .key())
                .asString(UTF_8)
                .isEqualTo("submissions:0:0");
    }

    @Test
    void aTopicThatTakesNoOutcomeAtAllIsNamed() {
        assertThatIllegalStateException()
                .isThrownBy(() -> OutcomeRecords.of(VERDICT, SubmitterHeaders.NONE, rule(200)))
                .withMessageContaining("the topic t has max.message.bytes=200");
    }
}
