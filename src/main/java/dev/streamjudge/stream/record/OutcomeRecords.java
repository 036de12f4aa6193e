package dev.streamjudge.stream.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Judgement.CustomRun;
import dev.streamjudge.event.Judgement.Doubt;
import dev.streamjudge.event.Judgement.Failure;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Verdict;
import java.util.List;
import java.util.stream.Stream;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/** Writes outcomes as records that their topic takes, and cuts them down where it must. */
public final class OutcomeRecords {
    private static final int LONG_TEXT = 1024;
    private static final int SHORT_TEXT = 200;

    private static final int SHORT_NAME = 40;

    private OutcomeRecords() {}

    /** Gives up the texts of the judgement first, then what the submitter attached, and never the code or origin. */
    public static Record<byte[], byte[]> of(Verdict verdict, SubmitterHeaders headers, TopicRule rule) {
        String key = verdict.problem();
        Record<byte[], byte[]> whole = record(key, verdict, headers);
        if (rule.takes(whole)) {
            return whole;
        }
        String note = "this verdict was cut down, as " + rule.limit();
        Judgement judgement = verdict.judgement();
        Judgement brief = shorten(judgement, SHORT_TEXT, note);
        Judgement bare = with(judgement, brief.message(), List.of(note), null);
        String id = verdict.id();
        Details all = verdict.details();
        Details few = new Details(all.author(), all.submittedAt(), all.path(), null, all.recorded());
        return firstTaken(
                rule,
                record(key, with(verdict, id, shorten(judgement, LONG_TEXT, note), all), headers),
                record(key, with(verdict, id, brief, all), headers),
                record(key, with(verdict, id, bare, all), headers),
                record(key, with(verdict, id, brief, few), headers),
                record(key, with(verdict, id, bare, few), SubmitterHeaders.NONE),
                record(key, with(verdict, id, bare, Details.NONE), SubmitterHeaders.NONE),
                least(verdict));
    }

    /** Returns the size to which a verdict can be cut down. */
    public static int leastBytes(Verdict verdict) {
        return least(verdict).value().length;
    }

    /** Returns what is left of an id in an outcome that nothing else could make fit. */
    public static String shortId(String id) {
        return cut(id, SHORT_NAME);
    }

    private static Record<byte[], byte[]> least(Verdict verdict) {
        Judgement judgement = with(verdict.judgement(), "cut down to fit its topic", List.of(), null);
        return record(
                verdict.problem(),
                with(verdict, shortId(verdict.id()), judgement, Details.NONE),
                SubmitterHeaders.NONE);
    }

    /** A compacted topic needs a key, and keeps one record for each. So the origin stands in for a missing one. */
    public static Record<byte[], byte[]> of(
            Rejection rejection, @Nullable String ownKey, SubmitterHeaders headers, TopicRule rule) {
        Origin origin = rejection.origin();
        String key = ownKey == null && rule.needsKey() ? WorkRecord.format(origin) : ownKey;
        Record<byte[], byte[]> whole = record(key, rejection, headers);
        if (rule.takes(whole)) {
            return whole;
        }
        String id = rejection.id();
        Rejection bare = new Rejection(id, rejection.reason(), rejection.message(), origin, rejection.payload());
        Rejection least = shorten(bare, id == null ? null : shortId(id), SHORT_TEXT, 0);
        return firstTaken(
                rule,
                record(key, shorten(rejection, id, LONG_TEXT, LONG_TEXT), headers),
                record(key, shorten(bare, id, SHORT_TEXT, SHORT_NAME), headers),
                record(key, shorten(bare, id, SHORT_TEXT, SHORT_NAME), SubmitterHeaders.NONE),
                record(key == null ? null : cut(key, SHORT_NAME), least, SubmitterHeaders.NONE));
    }

    @SafeVarargs
    private static Record<byte[], byte[]> firstTaken(TopicRule rule, Record<byte[], byte[]>... records) {
        for (Record<byte[], byte[]> record : records) {
            if (rule.takes(record)) {
                return record;
            }
        }
        throw new IllegalStateException("not even the shortest outcome fits, as " + rule.limit() + "; raise it to "
                + TopicRule.MAX_RECORD_BYTES);
    }

    private static Record<byte[], byte[]> record(@Nullable String key, Outcome outcome, SubmitterHeaders headers) {
        return new Record<>(
                key == null ? null : key.getBytes(UTF_8),
                OutcomeJson.write(outcome),
                System.currentTimeMillis(),
                headers.toHeaders());
    }

    private static Rejection shorten(Rejection rejection, @Nullable String id, int messageLength, int payloadLength) {
        return new Rejection(
                id,
                rejection.reason(),
                cut(rejection.message(), messageLength),
                rejection.origin(),
                cut(rejection.payload(), payloadLength),
                rejection.author(),
                rejection.metadata());
    }

    private static Judgement shorten(Judgement judgement, int length, String note) {
        Failure failure = judgement.failure();
        return with(
                judgement,
                cut(judgement.message(), length),
                Stream.concat(Stream.of(note), judgement.notes().stream().map(other -> cut(other, length)))
                        .toList(),
                failure == null ? null : shorten(failure, length));
    }

    private static Failure shorten(Failure failure, int length) {
        return new Failure(
                cut(failure.test(), length),
                cut(failure.input(), length),
                cut(failure.expected(), length),
                cut(failure.actual(), length),
                failure.truncated()
                        || Stream.of(failure.input(), failure.expected(), failure.actual())
                                .anyMatch(text -> text.length() > length),
                failure.exchange() == null ? null : endOf(failure.exchange(), length));
    }

    private static Judgement with(Judgement judgement, String message, List<String> notes, @Nullable Failure failure) {
        return new Judgement(
                judgement.code(),
                message,
                notes,
                failure,
                judgement.execution(),
                judgement.testsVersion(),
                judgement.settings(),
                judgement.fault(),
                judgement.score() == null ? null : judgement.score().withoutDetails(),
                judgement.custom() == null ? null : shorten(judgement.custom(), notes.isEmpty() ? 0 : SHORT_TEXT),
                judgement.doubt() == null ? null : shorten(judgement.doubt(), notes.isEmpty() ? 0 : SHORT_TEXT));
    }

    private static Doubt shorten(Doubt doubt, int length) {
        Failure failure = doubt.failure();
        return new Doubt(
                doubt.verdict(),
                cut(doubt.message(), SHORT_TEXT),
                failure == null || length == 0 ? null : shorten(failure, length));
    }

    private static CustomRun shorten(CustomRun run, int length) {
        return new CustomRun(
                cut(run.output(), length),
                cut(run.errors(), length),
                run.truncated() || Math.max(run.output().length(), run.errors().length()) > length);
    }

    private static String endOf(String text, int length) {
        return text.substring(cut(text, Math.max(0, text.length() - length)).length());
    }

    private static Verdict with(Verdict verdict, String id, Judgement judgement, Details details) {
        return new Verdict(
                id,
                verdict.problem(),
                verdict.judgedAt(),
                judgement,
                details,
                verdict.origin(),
                verdict.run(),
                verdict.replaces());
    }

    private static String cut(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(0, length > 0 && Character.isLowSurrogate(text.charAt(length)) ? length - 1 : length);
    }
}
