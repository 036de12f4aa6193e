package dev.streamjudge.web;

import dev.streamjudge.event.Origin;
import dev.streamjudge.report.Labels;
import dev.streamjudge.web.http.Refusal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Predicate;

/**
 * Keeps the records that wait for one lane within a limit.
 *
 * <p>The lane's lag is measured only now and then, and a burst would be over before it showed. So this also counts
 * what was just let in and has no outcome yet, and uses the larger figure.
 */
final class BacklogLimit {
    /** By then a record is graded or shows in the lag. */
    private static final Duration MEMORY = Duration.ofSeconds(15);

    private record Sent(Origin origin, long at) {}

    private final String lane;
    private final long limit;
    private final LongSupplier lag;
    private final Predicate<Origin> isSettled;
    private final Deque<Sent> sent = new ArrayDeque<>();
    private long reserved;

    BacklogLimit(String lane, long limit, LongSupplier lag, Predicate<Origin> isSettled) {
        this.lane = lane;
        this.limit = limit;
        this.lag = lag;
        this.isSettled = isSettled;
    }

    /** Holds room for records that are about to be produced, or refuses them. */
    synchronized Reservation reserve(int count) {
        if (count > 0) {
            requireRoom(count);
        }
        reserved += count;
        return new Reservation(count);
    }

    synchronized void requireRoom(int count) {
        if (count > limit) {
            String message = Labels.number(count) + " submissions are more than the " + lane
                    + " lane's backlog ever holds; send at most " + Labels.number(limit) + " at once";
            throw new Refusal(413, "too-large", message);
        }
        long waiting = reserved + Math.max(lag.getAsLong(), justSent(count));
        if (count > limit - waiting) {
            String message = "the " + lane + " lane's backlog has no room for " + Labels.number(count) + " more: "
                    + Labels.number(waiting) + " waiting, allowed " + Labels.number(limit);
            throw new Refusal(429, "backlog-full", message).retryAfter(5);
        }
    }

    private int justSent(int count) {
        long now = System.nanoTime();
        Predicate<Sent> isOver = one -> now - one.at() > MEMORY.toNanos() || isSettled.test(one.origin());
        while (!sent.isEmpty() && isOver.test(sent.getFirst())) {
            sent.removeFirst();
        }
        // Outcomes come out of order, but looking at every record pays only where it can change the answer.
        if (reserved + sent.size() + count > limit) {
            sent.removeIf(isOver);
        }
        return sent.size();
    }

    /** Room for one request's records. */
    final class Reservation implements AutoCloseable {
        private int count;

        private Reservation(int count) {
            this.count = count;
        }

        void fill(List<Origin> origins) {
            synchronized (BacklogLimit.this) {
                long now = System.nanoTime();
                origins.forEach(origin -> sent.add(new Sent(origin, now)));
                close();
            }
        }

        @Override
        public void close() {
            synchronized (BacklogLimit.this) {
                reserved -= count;
                count = 0;
            }
        }
    }
}
