package dev.streamjudge.web;

import dev.streamjudge.web.http.Refusal;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/** The memory that all request bodies may hold together. */
final class BodyBudget {
    private final int bytes;
    private final Semaphore free;

    BodyBudget(int bytes) {
        this.bytes = bytes;
        free = new Semaphore(bytes);
    }

    int held() {
        return bytes - free.availablePermits();
    }

    Share open() {
        return new Share();
    }

    /** One request's part. It grows as bytes arrive, so that merely announcing a large body takes nothing. */
    final class Share implements AutoCloseable {
        private final AtomicInteger held = new AtomicInteger();

        /** Refuses rather than waits: requests that each hold a part would wait for each other. */
        void take(int bytes) {
            if (!free.tryAcquire(bytes)) {
                throw Refusal.busy("too many submissions are being uploaded at once");
            }
            held.addAndGet(bytes);
        }

        @Override
        public void close() {
            free.release(held.getAndSet(0));
        }
    }
}
