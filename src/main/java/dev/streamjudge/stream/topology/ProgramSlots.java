package dev.streamjudge.stream.topology;

import java.time.Duration;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * Lets only so many threads of a grader's slow lanes run a program at once.
 *
 * <p>A free slot goes to the thread that is due first. Live work is due when it asks, and bulk work some time later. So
 * live work goes first, and bulk work is put off for a bounded time.
 */
public final class ProgramSlots {
    private record SlotRequest(long dueNanos, Thread thread) {}

    private final int slots;
    private final Set<Thread> holders = new HashSet<>();
    private final PriorityQueue<SlotRequest> waiting =
            new PriorityQueue<>((first, second) -> Long.signum(first.dueNanos() - second.dueNanos()));

    public ProgramSlots(int slots) {
        this.slots = slots;
    }

    /** For a slow lane that shares its cores with no other. */
    public static ProgramSlots unlimited() {
        return new ProgramSlots(Integer.MAX_VALUE);
    }

    /** Waits for a slot. A thread that still has one gives it up, and queues like any other. */
    synchronized void take(Duration yieldsFor) {
        SlotRequest request = new SlotRequest(System.nanoTime() + yieldsFor.toNanos(), Thread.currentThread());
        release();
        waiting.add(request);
        try {
            while (holders.size() >= slots || !request.equals(waiting.peek())) {
                wait();
            }
            holders.add(request.thread());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("grading was stopped");
        } finally {
            waiting.remove(request);
            notifyAll();
        }
    }

    /** Gives up this thread's slot, if it has one. */
    synchronized void release() {
        holders.remove(Thread.currentThread());
        notifyAll();
    }
}
