package dev.streamjudge.stream.webhook;

import dev.streamjudge.stream.client.ScannedRecord;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Posts the outcomes of one partition in their order, each until it is taken. For one thread, which it never holds up. */
final class DeliveryQueue {
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(5);

    /** The request's own time-out ends with the headers of the response, and a receiver may stall after those. */
    private static final Duration LONGEST_ATTEMPT = Duration.ofMinutes(1);

    private final Webhook webhook;
    private final HttpClient http;
    private final Runnable onAnswer;
    private final Deque<ScannedRecord> records = new ArrayDeque<>();
    private @Nullable CompletableFuture<HttpResponse<Void>> attempt;
    private Instant notBefore = Instant.MIN;
    private Duration pause = FIRST_PAUSE;
    private @Nullable String trouble;
    private long next = -1;

    DeliveryQueue(Webhook webhook, HttpClient http, Runnable onAnswer) {
        this.webhook = webhook;
        this.http = http;
        this.onAnswer = onAnswer;
    }

    void add(ScannedRecord record) {
        records.add(record);
    }

    /** Takes in an answer if one has come, and begins the next attempt if one is due. */
    void advance() {
        if (attempt != null && attempt.isDone()) {
            settle(attempt);
            attempt = null;
        }
        while (attempt == null && !records.isEmpty() && !Instant.now().isBefore(notBefore)) {
            ScannedRecord record = records.element();
            byte[] json = record.value();
            if (json == null || record.outcome().isEmpty()) {
                pass();
            } else {
                attempt = http.sendAsync(webhook.request(json), HttpResponse.BodyHandlers.discarding())
                        .orTimeout(LONGEST_ATTEMPT.toSeconds(), TimeUnit.SECONDS);
                var unused = attempt.whenComplete((response, failure) -> onAnswer.run());
            }
        }
    }

    private void settle(CompletableFuture<HttpResponse<Void>> answered) {
        try {
            HttpResponse<Void> response = answered.join();
            if (response.statusCode() / 100 == 2) {
                pass();
            } else {
                long asked = response.headers()
                        .firstValue("Retry-After")
                        .filter(seconds -> seconds.matches("\\d{1,6}"))
                        .map(Long::parseLong)
                        .orElse(0L);
                retry("it answers " + response.statusCode(), Duration.ofSeconds(asked));
            }
        } catch (CompletionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            retry(
                    cause instanceof ConnectException ? "it takes no connection" : "it fails with " + cause,
                    Duration.ZERO);
        }
    }

    private void pass() {
        next = records.remove().origin().offset() + 1;
        pause = FIRST_PAUSE;
        trouble = null;
    }

    private void retry(String cause, Duration asked) {
        Duration wait = shorter(asked.compareTo(pause) > 0 ? asked : pause, LONGEST_PAUSE);
        // The spread keeps the partitions from all coming back at one moment.
        notBefore =
                Instant.now().plus(wait).plusMillis(ThreadLocalRandom.current().nextLong(wait.toMillis() / 5));
        pause = shorter(pause.multipliedBy(2), LONGEST_PAUSE);
        trouble = cause;
    }

    private static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) < 0 ? one : other;
    }

    int size() {
        return records.size();
    }

    boolean awaitsAnswer() {
        return attempt != null;
    }

    /** Says why the oldest outcome was not taken. */
    Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    /** Returns the offset after the last outcome that was taken, if any was. */
    OptionalLong next() {
        return next < 0 ? OptionalLong.empty() : OptionalLong.of(next);
    }
}
