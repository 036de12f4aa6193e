package dev.streamjudge.stream.lane;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.errors.InterruptException;

/**
 * Keeps long heartbeats and fetches from slowing the start of a stream thread.
 *
 * <p>The threads of a lane join their group together, since a late one would wait for the others' heartbeats. And a
 * thread first fetches when Kafka Streams has resumed all its partitions, since the rest would wait for that fetch.
 */
final class ThreadStart {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(1);
    private static final Duration STEP = Duration.ofMillis(5);

    private final CountDownLatch notReady;
    private boolean ready;
    private long stepsLeft = LONGEST_WAIT.dividedBy(STEP);

    /** The latch counts the lane's threads that have not come to their first poll. */
    ThreadStart(CountDownLatch notReady) {
        this.notReady = notReady;
    }

    /** Tells whether to poll now. If not, it has waited a moment. */
    boolean mayPoll(Consumer<?, ?> consumer) {
        if (!ready) {
            ready = true;
            awaitOtherThreads();
        }
        if (stepsLeft == 0 || consumer.paused().size() == consumer.assignment().size()) {
            return true;
        } else if (consumer.paused().isEmpty()) {
            stepsLeft = 0;
            return true;
        }
        stepsLeft--;
        LockSupport.parkNanos(STEP.toNanos());
        return false;
    }

    private void awaitOtherThreads() {
        notReady.countDown();
        try {
            var unused = notReady.await(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        }
    }
}
