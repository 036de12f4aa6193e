package dev.streamjudge.stream.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.lane.Grader;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lane;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Submissions whose ids begin with the outcome that they must get, and a grader for them. */
final class Grading {
    private Grading() {}

    /** Sends an answer, a program and a record that only a grader can tell is bad. All share a partition. */
    static List<Origin> sendEachKind(Cluster cluster, String name) {
        return send(
                cluster,
                name,
                answer(name),
                Judges.program("CE " + name, "boj-9081", "python", "print("),
                Judges.answer("unknown-problem " + name, "nowhere", "", ""));
    }

    static Submission answer(String name) {
        return Judges.answer("AC " + name, "boj-9081", "1 AB", "BA");
    }

    static List<Origin> send(Cluster cluster, String key, Submission... submissions) {
        try (SubmissionSender sender = new SubmissionSender(cluster)) {
            return Stream.of(submissions)
                    .map(submission -> sender.send(key, SubmissionJson.write(submission), Map.of()))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        }
    }

    static String idOf(Outcome outcome) {
        String id = outcome instanceof Verdict verdict ? verdict.id() : ((Rejection) outcome).id();
        String code = outcome instanceof Verdict verdict
                ? verdict.code().name()
                : ((Rejection) outcome).reason().code();
        assertThat(id).startsWith(code + " ");
        return id;
    }

    static String idOf(byte[] submission) {
        return new String(submission, UTF_8).split("\"", -1)[3];
    }

    /** It has the name of an embedded broker's own grader, and so takes over from one that was killed. */
    static Grader start(Cluster cluster) {
        return new Grader(
                cluster, Judges.own(Judges.problems(), JudgeSettings.DEFAULT), "local", 1, GradingListener.NONE);
    }

    static void gradeAll(Cluster cluster) {
        try (Grader grader = start(cluster)) {
            assertThat(grader.start(cluster.topics().slowLanes())).isEmpty();
            awaitIdle(cluster, grader.failure(), cluster.topics().lanes());
        }
    }

    static void awaitIdle(Cluster cluster, CompletableFuture<? extends RuntimeException> failure, List<Lane> lanes) {
        try (TopicLogs logs = new TopicLogs(cluster)) {
            List<String> topics = cluster.topics().all();
            Events.until("idle lanes", () -> {
                if (failure.isDone()) {
                    throw failure.join();
                }
                var ends = logs.ends(topics);
                return lanes.stream().noneMatch(lane -> logs.hasWaiting(lane, ends))
                        && ends.equals(logs.stableEnds(topics))
                        && ends.equals(logs.ends(topics));
            });
        }
    }
}
