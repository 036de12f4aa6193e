package dev.streamjudge.batch.replay;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.judge.Redaction;
import dev.streamjudge.stream.client.VerdictPublisher;
import dev.streamjudge.stream.record.SubmitterHeaders;

/** Puts verdicts on the live topic in place of those that count there. */
record Amendments(VerdictPublisher publisher, LiveOutcomes live) {
    void publish(Verdict verdict, SubmitterHeaders headers) {
        Origin origin = verdict.origin();
        publisher.add(
                new Verdict(
                        verdict.id(),
                        verdict.problem(),
                        live.standings().timeToReplace(origin, verdict.judgedAt()),
                        Redaction.showingAtMost(live.feedbackFor(origin), verdict.judgement()),
                        verdict.details(),
                        origin,
                        verdict.run(),
                        verdict.replaces()),
                headers);
    }
}
