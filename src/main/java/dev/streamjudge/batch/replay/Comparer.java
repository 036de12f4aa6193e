package dev.streamjudge.batch.replay;

import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.client.VerdictPublisher;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives each row of a replay its place in the live topic and its old verdict, and decides whether it is published. */
final class Comparer implements Report {
    private final ReplayJob job;
    private final SelectedHistory history;
    private final LiveOutcomes live;
    private final Today today;
    private final OptionWarnings options;
    private final @Nullable VerdictPublisher publisher;
    private final Report report;
    private long rows;
    private long due;
    private long heldBack;
    private long pending;
    private long stillUnknown;

    Comparer(
            ReplayJob job,
            SelectedHistory history,
            LiveOutcomes live,
            Today today,
            OptionWarnings options,
            @Nullable VerdictPublisher publisher,
            Report report) {
        this.job = job;
        this.history = history;
        this.live = live;
        this.today = today;
        this.options = options;
        this.publisher = publisher;
        this.report = report;
    }

    @Override
    public void add(Row row) throws IOException {
        SelectedHistory.Past past = history.nextPast();
        if (!(row instanceof Row.Graded graded)) {
            rows++;
            report.add(row);
            return;
        }
        Verdict copy = graded.verdict();
        if (past.live() instanceof LiveOutcome.Ungradable
                && copy.code() == VerdictCode.JE
                && copy.judgement().testsVersion().isEmpty()) {
            // This is how the graders of a cluster say that they would reject it again.
            stillUnknown++;
            return;
        }
        rows++;
        options.check(copy.judgement().settings());
        if (past.shown().recorded()) {
            job.selection().words().read(Objects.requireNonNull(past.shown().verdict()));
        }
        Cause cause = causeToPublish(copy, past);
        Verdict verdict = new Verdict(
                copy.id(),
                copy.problem(),
                copy.judgedAt(),
                copy.judgement(),
                copy.details(),
                past.origin(),
                job.run(),
                cause == null
                        ? null
                        : new Verdict.Replaces(
                                past.live() instanceof LiveOutcome.Judged old ? old.code() : null, cause.why()));
        report.add(new Row.Graded(
                graded.content(), verdict, past.shown(), cause == null ? null : decide(verdict, cause, past), false));
    }

    /** Returns null for a verdict that has no place on the live topic. */
    private @Nullable Cause causeToPublish(Verdict verdict, SelectedHistory.Past past) {
        if (past.live() instanceof LiveOutcome.Pending) {
            // The live verdict is still to come, and is the graders' to give.
            pending++;
            return null;
        } else if (verdict.code() == VerdictCode.JE) {
            return null;
        }
        if (!(past.live() instanceof LiveOutcome.Judged old)) {
            return Cause.WAS_REJECTED;
        }
        boolean losesScore =
                old.previous().score() != null && verdict.judgement().score() == null;
        if (losesScore) {
            options.warnOfLostScores();
        }
        Feedback shown = old.conditions().feedback();
        boolean showsMore = shown.compareTo(live.feedbackFor(past.origin())) < 0
                && shown.compareTo(Conditions.of(verdict).feedback()) < 0;
        boolean changed = old.previous()
                .differsFrom(verdict.code().name(), verdict.judgement().score());
        boolean refreshed = job.selection().staleOnly()
                && !today.isCurrent(old.conditions())
                && !old.conditions().equals(Conditions.of(verdict));
        return changed || (!losesScore && (showsMore || refreshed))
                ? Cause.of(
                        old,
                        live.usageOf(past.origin()),
                        verdict,
                        today,
                        job.regrader().judge().toolchains().languages())
                : null;
    }

    private Row.Review decide(Verdict verdict, Cause cause, SelectedHistory.Past past) {
        boolean publish = !cause.borderline() || job.borderlineToo();
        due += publish ? 1 : 0;
        heldBack += publish ? 0 : 1;
        if (publish && publisher != null) {
            new Amendments(publisher, live).publish(verdict, past.headers());
        }
        return new Row.Review(cause.label(), publish, cause.borderline(), live.basisOf(past.origin()));
    }

    @Override
    public void flush() throws IOException {
        if (publisher != null) {
            publisher.flushIfOverdue();
        }
        report.flush();
    }

    @Override
    public void finish() {
        if (publisher != null) {
            publisher.flush();
        }
    }

    ReplayJob.Summary summary() {
        return new ReplayJob.Summary(rows, due, heldBack, pending, history.stillRejected() + stillUnknown);
    }
}
