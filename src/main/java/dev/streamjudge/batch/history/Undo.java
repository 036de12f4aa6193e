package dev.streamjudge.batch.history;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.stream.client.OriginLongs;
import dev.streamjudge.stream.client.OriginTable;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.VerdictPublisher;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Publishes again the verdicts that a run replaced. They are on the topic, so it needs no problem and grades nothing. It
 * reads the verdicts three times, and keeps only numbers for each submission.
 */
public final class Undo {
    private static final int RUNS_NAMED = 10;
    private static final String UNDONE = " was undone";

    /** What many of the verdicts that count have in common. */
    private record Holder(@Nullable String run, VerdictCode code, boolean isUndo) {}

    private final Cluster cluster;
    private final String run;
    private final String ownRun;
    private final Publishing.LeftListener listener;

    private final Standings current = new Standings();
    private final OriginTable<Holder> holders = new OriginTable<>();
    private final OriginLongs currentContents = new OriginLongs();
    private final Standings ofRun = new Standings();
    private final OriginLongs runContents = new OriginLongs();
    private final OriginLongs runStamps = new OriginLongs();
    private final Standings replaced = new Standings();
    private final OriginLongs replacedStamps = new OriginLongs();
    private final Map<Holder, Holder> shared = new HashMap<>();
    private final Map<String, Instant> lastOfRuns = new HashMap<>();
    private long published;
    private long before;
    private long left;

    /** Undoes {@code run} under the name {@code ownRun}. */
    public Undo(Cluster cluster, String run, String ownRun, Publishing.LeftListener listener) {
        this.cluster = cluster;
        this.run = run;
        this.ownRun = ownRun;
        this.listener = listener;
    }

    public Publishing apply() {
        try (VerdictPublisher publisher = new VerdictPublisher(cluster)) {
            forEachVerdict(this::noteStanding);
            if (!lastOfRuns.containsKey(run)) {
                throw new ClusterException("no verdict has the run " + Excerpts.quote(run) + knownRuns());
            }
            forEachVerdict(this::noteReplaced);
            forEachVerdict((record, verdict) -> settle(record, verdict, publisher));
            publisher.flush();
        }
        return new Publishing(Set.of(ownRun), published, before, 0, left);
    }

    private void forEachVerdict(BiConsumer<ScannedRecord, Verdict> action) {
        Standings.forEachOutcome(cluster, cluster.topics().verdicts(), (record, outcome) -> {
            if (outcome instanceof Verdict verdict) {
                action.accept(record, verdict);
            }
        });
    }

    private String knownRuns() {
        return lastOfRuns.isEmpty()
                ? "; no replay has been applied"
                : lastOfRuns.entrySet().stream()
                        .sorted(Map.Entry.<String, Instant>comparingByValue().reversed())
                        .limit(RUNS_NAMED)
                        .map(Map.Entry::getKey)
                        .collect(Collectors.joining(", ", "; the latest are ", ""));
    }

    private void noteStanding(ScannedRecord record, Verdict verdict) {
        Origin origin = verdict.origin();
        if (current.offer(verdict, record.origin().partition())) {
            holders.put(
                    origin,
                    shared.computeIfAbsent(
                            new Holder(
                                    verdict.run(),
                                    verdict.code(),
                                    verdict.replaces() != null
                                            && verdict.replaces().why().endsWith(UNDONE)),
                            Function.identity()));
            currentContents.put(origin, verdict.judgement().hashCode());
        }
        if (verdict.run() != null) {
            lastOfRuns.merge(verdict.run(), verdict.judgedAt(), BinaryOperator.maxBy(Comparator.naturalOrder()));
        }
        if (run.equals(verdict.run()) && ofRun.offer(verdict, record.origin().partition())) {
            runContents.put(origin, verdict.judgement().hashCode());
            runStamps.put(origin, Standings.stampOf(record));
        }
    }

    private void noteReplaced(ScannedRecord record, Verdict verdict) {
        Origin origin = verdict.origin();
        boolean cameBefore = ofRun.has(origin)
                && (verdict.run() == null
                        || (!run.equals(verdict.run()) && !verdict.judgedAt().isAfter(ofRun.judgedAt(origin))));
        if (cameBefore && replaced.offer(verdict, record.origin().partition())) {
            replacedStamps.put(origin, Standings.stampOf(record));
        }
    }

    /** Acts once for each submission of the run: at the verdict that comes back, or else at the run's own. */
    private void settle(ScannedRecord record, Verdict verdict, VerdictPublisher publisher) {
        Origin origin = verdict.origin();
        if (!ofRun.has(origin)
                || Standings.stampOf(record) != (replaced.has(origin) ? replacedStamps : runStamps).get(origin)) {
            return;
        }
        replacedStamps.put(origin, 0);
        runStamps.put(origin, 0);
        Holder holder = Objects.requireNonNull(holders.get(origin));
        if (ownRun.equals(holder.run())) {
            before++;
        } else if (!run.equals(holder.run())
                && !(holder.isUndo() && currentContents.get(origin) == runContents.get(origin))) {
            // A later run that has been undone in its turn has brought this run's verdict back, and is no obstacle.
            leave(verdict, "it has been replaced again, and is now " + holder.code() + " by run " + holder.run());
        } else if (!replaced.has(origin)) {
            leave(verdict, "it had a rejection before, which cannot replace a verdict, and stays " + holder.code());
        } else {
            Instant now = current.timeToReplace(origin, Instant.ofEpochMilli(System.currentTimeMillis()));
            Verdict.Replaces replaces = new Verdict.Replaces(holder.code(), "the replay " + run + UNDONE);
            publisher.add(
                    new Verdict(
                            verdict.id(),
                            verdict.problem(),
                            now,
                            verdict.judgement(),
                            verdict.details(),
                            origin,
                            ownRun,
                            replaces),
                    record.outcomeHeaders());
            published++;
        }
    }

    private void leave(Verdict verdict, String why) {
        left++;
        listener.left(verdict.origin(), verdict.id(), why);
    }
}
