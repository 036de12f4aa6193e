package dev.streamjudge.batch.replay;

import dev.streamjudge.batch.history.Standings;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.client.OriginLongs;
import dev.streamjudge.stream.client.OriginTable;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.record.OutcomeRecords;
import dev.streamjudge.stream.record.WorkRecord;
import dev.streamjudge.stream.topology.CrashGuard;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The live outcome of every submission, from one pass over the verdicts and the rejections, at 40 bytes an offset. */
final class LiveOutcomes {
    private static final LiveOutcome PENDING = new LiveOutcome.Pending();

    private final String historyId;
    private final Standings standings = new Standings();
    private final OriginTable<LiveOutcome> outcomes = new OriginTable<>();
    private final OriginTable<Feedback> firstFeedback = new OriginTable<>();
    private final OriginLongs stamps = new OriginLongs();
    private final OriginLongs usages = new OriginLongs();
    private final OriginLongs names = new OriginLongs();
    private final Map<LiveOutcome, LiveOutcome> shared = new HashMap<>();
    private @Nullable Verdict newestLive;

    private LiveOutcomes(String historyId) {
        this.historyId = historyId;
    }

    static LiveOutcomes read(Cluster cluster) {
        LiveOutcomes live = new LiveOutcomes(cluster.historyId());
        cluster.topics().outcomes().forEach(topic -> Standings.forEachOutcome(cluster, topic, live::add));
        return live;
    }

    private void add(ScannedRecord record, Outcome outcome) {
        Origin origin = outcome.origin();
        if (outcome instanceof Verdict verdict && verdict.run() == null) {
            firstFeedback.put(
                    origin, Feedback.ofVerdict(verdict.judgement().settings().feedback()));
            if (newestLive == null || verdict.judgedAt().isAfter(newestLive.judgedAt())) {
                newestLive = verdict;
            }
        }
        if (!standings.offer(outcome, record.origin().partition())) {
            return;
        }
        stamps.put(origin, Standings.stampOf(record));
        LiveOutcome kind;
        if (outcome instanceof Verdict verdict) {
            kind = new LiveOutcome.Judged(
                    verdict.code(),
                    Row.Previous.of(verdict),
                    Conditions.of(verdict),
                    verdict.run(),
                    CrashGuard.hasGivenUp(verdict));
            usages.put(origin, Usage.of(verdict.judgement()).pack());
            names.put(
                    origin,
                    (hashOf(verdict.id()) << Integer.SIZE)
                            | hashOf(verdict.details().author()));
        } else {
            Rejection rejection = (Rejection) outcome;
            kind = new LiveOutcome.Ungradable(rejection.reason());
            names.put(origin, hashOf(rejection.id()) << Integer.SIZE);
        }
        outcomes.put(origin, shared.computeIfAbsent(kind, Function.identity()));
    }

    /** 0 stands for a name that an outcome lacks, as one that was cut down to fit its topic may. */
    private static long hashOf(@Nullable String name) {
        return name == null || name.isEmpty() ? 0 : Integer.toUnsignedLong(name.hashCode());
    }

    LiveOutcome of(Origin origin) {
        return Objects.requireNonNullElse(outcomes.get(origin), PENDING);
    }

    Usage usageOf(Origin origin) {
        return Usage.unpack(usages.get(origin));
    }

    Standings standings() {
        return standings;
    }

    /** Names this history, and the outcome that counts for a submission in it. */
    String basisOf(Origin origin) {
        return historyId + ":" + Long.toHexString(stamps.get(origin));
    }

    boolean isOfThisHistory(String basis) {
        return basis.startsWith(historyId + ":");
    }

    /** Returns how much of the tests a submission's author may see: what the live graders showed, or else show now. */
    Feedback feedbackFor(Origin origin) {
        Feedback first = firstFeedback.get(origin);
        return first != null ? first : newestLive().map(Conditions::feedback).orElse(Feedback.PUBLIC);
    }

    Optional<Conditions> newestLive() {
        return Optional.ofNullable(newestLive).map(Conditions::of);
    }

    /** Throws unless the outcome at a submission's origin is that submission's. */
    void requireMatch(Origin origin, Submission submission) {
        long id = names.get(origin) >>> Integer.SIZE;
        long author = names.get(origin) & 0xFFFF_FFFFL;
        String cutId = OutcomeRecords.shortId(submission.id());
        boolean sameId = id == 0 || id == hashOf(submission.id()) || id == hashOf(cutId);
        if (!sameId || (author != 0 && author != hashOf(submission.details().author()))) {
            throw new ClusterException(
                    "the submission " + Excerpts.quote(submission.id()) + " at " + WorkRecord.format(origin)
                            + " and the outcome with that origin differ in their " + (sameId ? "authors" : "ids")
                            + ", so the topics are not of one history. Offsets move when topics are copied by hand;"
                            + " `streamjudge copy` keeps them together");
        }
    }
}
