package dev.streamjudge.batch.replay;

import dev.streamjudge.batch.OutcomeSpool;
import dev.streamjudge.batch.history.Publishing;
import dev.streamjudge.batch.replay.ReviewFile.ReviewedRow;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.client.VerdictPublisher;
import dev.streamjudge.stream.cluster.Cluster;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Publishes the changes of a dry run as they were reviewed, and grades nothing. It reads the whole review first. */
public final class ReviewApplier {
    private final Cluster cluster;
    private final boolean borderlineToo;
    private final Publishing.LeftListener refusals;
    private final Set<String> runs = new TreeSet<>();
    private long accepted;
    private long before;
    private long heldBack;
    private long refused;

    public ReviewApplier(Cluster cluster, boolean borderlineToo, Publishing.LeftListener refusals) {
        this.cluster = cluster;
        this.borderlineToo = borderlineToo;
        this.refusals = refusals;
    }

    public Publishing apply(String name, InputStream in, boolean isPipe, Consumer<String> warnings) throws IOException {
        try (VerdictPublisher publisher = new VerdictPublisher(cluster);
                ReviewFile review = new ReviewFile(name, in, isPipe);
                OutcomeSpool rows = new OutcomeSpool()) {
            LiveOutcomes live = LiveOutcomes.read(cluster);
            OptionWarnings options = new OptionWarnings(live, warnings);
            for (ReviewedRow row = review.next(); row != null; row = review.next()) {
                if (isDue(row, live)) {
                    Optional<Outcome> twin = rows.get(row.verdict().origin());
                    if (twin.isEmpty()) {
                        options.check(row.verdict().judgement().settings());
                        rows.put(row.verdict());
                        accepted++;
                    } else if (!twin.get().equals(row.verdict())) {
                        throw review.fault(row.line(), "an earlier row has another verdict for this submission");
                    }
                }
            }
            long published = accepted == 0 ? 0 : publish(rows, new Amendments(publisher, live));
            if (published < accepted) {
                warnings.accept("some rows were not applied, as their submissions are no longer on the topic");
            }
            return new Publishing(runs, published, before, heldBack, refused + accepted - published);
        }
    }

    private boolean isDue(ReviewedRow row, LiveOutcomes live) {
        Verdict verdict = row.verdict();
        Origin origin = verdict.origin();
        LiveOutcome now = live.of(origin);
        if (!live.isOfThisHistory(row.review().basis())) {
            return refuse(verdict, "it was reviewed on another history");
        }
        runs.add(String.valueOf(verdict.run()));
        if (row.review().basis().equals(live.basisOf(origin))) {
            boolean held = !row.review().publish() && row.review().borderline() && !borderlineToo;
            heldBack += held ? 1 : 0;
            return row.review().publish() || (row.review().borderline() && borderlineToo);
        } else if (!(now instanceof LiveOutcome.Judged judged)) {
            return refuse(verdict, "its submission does not have the outcome that was reviewed");
        } else if (Objects.equals(judged.run(), verdict.run())
                && judged.code() == verdict.code()
                && !live.standings().judgedAt(origin).isBefore(verdict.judgedAt())) {
            before++;
            return false;
        } else {
            return refuse(
                    verdict,
                    "it has had another verdict since the review, and is now " + judged.code()
                            + (judged.run() == null ? "" : " by run " + judged.run()));
        }
    }

    private boolean refuse(Verdict verdict, String why) {
        refused++;
        refusals.left(verdict.origin(), verdict.id(), why);
        return false;
    }

    /** The details come from the submission itself, as a tool may have respelt those of the row. */
    private long publish(OutcomeSpool rows, Amendments amendments) throws IOException {
        long published = 0;
        try (TopicScan scan = new TopicScan(cluster, cluster.topics().submissions())) {
            for (ScannedRecord record = scan.next(); record != null; record = scan.next()) {
                if (rows.get(record.origin()).orElse(null) instanceof Verdict row) {
                    Optional<Submission> submission =
                            record.submission().filter(read -> read.id().equals(row.id()));
                    if (submission.isEmpty()) {
                        accepted--;
                        refuse(row, "the submission at its origin has another id");
                        continue;
                    }
                    amendments.publish(
                            new Verdict(
                                    row.id(),
                                    row.problem(),
                                    row.judgedAt(),
                                    row.judgement(),
                                    submission.get().details(),
                                    record.origin(),
                                    row.run(),
                                    row.replaces()),
                            record.submitterHeaders());
                    published++;
                }
            }
        }
        amendments.publisher().flush();
        return published;
    }
}
