package dev.streamjudge.service;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.lane.GraderWatch;
import dev.streamjudge.web.Service;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Gives the HTTP routes what they need of this process's judge and its cluster. */
record LiveService(Judge judge, GraderWatch watch, SubmissionSender sender) implements Service {
    private static final Duration SEND_TIMEOUT = Duration.ofSeconds(12);

    @Override
    public List<ProblemCard> problems() {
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
    public Submission admit(Submission submission) throws BadSubmissionException {
        return judge.admit(submission).submission();
    }

    @Override
    public boolean isSlow(Submission submission) {
        try {
            return judge.admit(submission).needsSandbox();
        } catch (BadSubmissionException e) {
            throw new IllegalArgumentException("the submission was not admitted", e);
        }
    }

    @Override
    public List<Origin> submit(List<Submission> submissions) throws IOException {
        long deadline = System.nanoTime() + SEND_TIMEOUT.toNanos();
        try {
            List<CompletableFuture<Origin>> places = new ArrayList<>();
            for (Submission submission : submissions) {
                CompletableFuture<Origin> place = sender.send(submission.problem(), SubmissionJson.write(submission));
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
