package dev.streamjudge.stream.topology;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * Lets only so many threads of a grader's slow lanes run a program at once.
 *
 * <p>A free slot goes to the thread that is due first. Live work is due when it asks, and bulk work some time later. So
 * live work goes first, and bulk work is put off for a bounded time.
 */
public final class ProgramSlots {
    private record SlotRequest(Thread thread, long askedAt, Duration yieldsFor, boolean spare) {
        long dueIn(long now) {
            return yieldsFor.toNanos() - (spare ? 0 : now - askedAt);
        }
    }

    private final int slots;
    private final Set<Thread> holders = new HashSet<>();
    private final List<SlotRequest> waiting = new ArrayList<>();

    public ProgramSlots(int slots) {
        this.slots = slots;
    }

    /** For a slow lane that shares its cores with no other. */
    public static ProgramSlots unlimited() {
        return new ProgramSlots(Integer.MAX_VALUE);
    }

    /** Waits for a slot. A thread that still has one gives it up, and queues like any other. */
    public void take(Duration yieldsFor) {
        await(yieldsFor, false);
    }

    /** Waits for a slot that no thread of the same lane wants. It gains nothing by waiting, so it never passes those. */
    public void takeSpare(Duration yieldsFor) {
        await(yieldsFor, true);
    }

    private synchronized void await(Duration yieldsFor, boolean spare) {
        SlotRequest request = new SlotRequest(Thread.currentThread(), System.nanoTime(), yieldsFor, spare);
        waiting.add(request);
        release();
        try {
            while (!holders.contains(request.thread())) {
                wait();
            }
        } catch (InterruptedException e) {
            waiting.remove(request);
            release();
            Thread.currentThread().interrupt();
            throw new CancellationException("grading was stopped");
        }
    }

    /** Gives up this thread's slot, if it has one. */
    public synchronized void release() {
        holders.remove(Thread.currentThread());
        long now = System.nanoTime();
        Comparator<SlotRequest> order = Comparator.<SlotRequest>comparingLong(request -> request.dueIn(now))
                .thenComparing(SlotRequest::spare);
        while (holders.size() < slots && !waiting.isEmpty()) {
            SlotRequest first = Collections.min(waiting, order);
            waiting.remove(first);
            holders.add(first.thread());
            notifyAll();
        }
    }
}
