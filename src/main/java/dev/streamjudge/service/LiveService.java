package dev.streamjudge.service;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.lane.GraderWatch;
import dev.streamjudge.stream.progress.ProgressFeed;
import dev.streamjudge.stream.publish.PublishedProblems;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.web.Service;
import dev.streamjudge.web.events.OutcomeStream;
import dev.streamjudge.web.history.History;
import dev.streamjudge.web.http.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Gives the HTTP routes what they need of this process's judge and its cluster. */
record LiveService(
        Cluster cluster,
        Judge judge,
        PublishedProblems published,
        GraderWatch watch,
        SubmissionSender sender,
        History history,
        Optional<ProgressFeed> progress,
        Warnings concerns,
        ProblemPages pages)
        implements Service {
    private static final Duration SEND_TIMEOUT = Duration.ofSeconds(12);
    static final Duration CATCH_UP_TIMEOUT = Duration.ofSeconds(3);

    @Override
    public List<ProblemCard> problems() {
        published.catchUpWithin(CATCH_UP_TIMEOUT);
        return judge.problems().all().stream()
                .map(problem -> new ProblemCard(
                        problem.id(),
                        problem.description().title(),
                        problem.description().summary(),
                        problem.description().exampleInput(),
                        problem.limits().timeMs(),
                        problem.limits().memoryMb()))
                .toList();
    }

    @Override
    public List<LanguageCard> languages() {
        Toolchains toolchains = judge.toolchains();
        return toolchains.languages().all().stream()
                .map(language -> new LanguageCard(
                        language.id(),
                        language.title(),
                        language.endings(),
                        toolchains.find(language).isPresent()))
                .toList();
    }

    @Override
    public List<LaneCard> lanes() {
        return watch.statuses().stream()
                .map(lane -> new LaneCard(
                        lane.name(), lane.state().name().toLowerCase(Locale.ROOT), lane.lag(), lane.detail()))
                .toList();
    }

    @Override
    public List<String> warnings() {
        return concerns.current();
    }

    @Override
    public Optional<ProgressCard> progressOf(String id) {
        return progress.flatMap(feed -> feed.of(id))
                .map(event -> new ProgressCard(event.origin(), event.stage(), event.passed(), event.total()));
    }

    @Override
    public OutcomeStream openStream(@Nullable String after) throws IOException {
        return new TopicStream(cluster, after);
    }

    @Override
    public Submission admit(Submission submission) throws BadSubmissionException {
        // A problem that is known needs no fresh look: the lanes take their own.
        if (judge.canonicalId(submission.problem()).isEmpty() && !published.catchUpWithin(CATCH_UP_TIMEOUT)) {
            throw new Refusal(503, "unavailable", "Kafka does not say which problems are published; nothing was stored")
                    .retryAfter(5);
        }
        return judge.admit(submission).submission();
    }

    @Override
    public String laneOf(Submission submission) {
        return (judge.isQuick(submission) ? Lanes.FAST : cluster.topics().slowLaneFor(submission)).name();
    }

    @Override
    public List<Origin> submit(List<Submission> submissions, Map<String, String> headers) throws IOException {
        long deadline = System.nanoTime() + SEND_TIMEOUT.toNanos();
        try {
            List<CompletableFuture<Origin>> places = new ArrayList<>();
            for (Submission submission : submissions) {
                CompletableFuture<Origin> place =
                        sender.send(submission.problem(), SubmissionJson.write(submission), headers);
                places.add(place);
                if (place.isCompletedExceptionally()) {
                    break;
                }
            }
            List<Origin> origins = new ArrayList<>();
            for (CompletableFuture<Origin> place : places) {
                origins.add(place.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS));
            }
            return origins;
        } catch (ExecutionException e) {
            throw new IOException(Objects.requireNonNullElse(e.getCause(), e).getMessage(), e);
        } catch (TimeoutException e) {
            throw new IOException("Kafka did not answer in " + SEND_TIMEOUT.toSeconds() + " s", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("the service is stopping", e);
        }
    }
}
