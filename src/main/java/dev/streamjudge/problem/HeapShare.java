package dev.streamjudge.problem;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** A part of the heap for test data. Threads take turns where their tests together would need more. */
public final class HeapShare {
    private final int totalMb;
    private final Semaphore freeMb;
    private final Set<Thread> holders = ConcurrentHashMap.newKeySet();

    public HeapShare(long bytes) {
        totalMb = (int) Math.min(1 << 20, bytes >> 20);
        freeMb = new Semaphore(totalMb, true);
    }

    public static HeapShare halfOfHeap() {
        return new HeapShare(Runtime.getRuntime().maxMemory() / 2);
    }

    /** Does work that holds about so many bytes. Nested work takes no more, so the outer figure must cover it. */
    public <T> T holding(long bytes, Supplier<T> work) {
        int wantedMb = (int) Math.min(totalMb, bytes >> 20);
        if (wantedMb == 0 || !holders.add(Thread.currentThread())) {
            return work.get();
        }
        freeMb.acquireUninterruptibly(wantedMb);
        try {
            return work.get();
        } finally {
            holders.remove(Thread.currentThread());
            freeMb.release(wantedMb);
        }
    }

    /** Does work that runs or checks a test, and so also copies or decodes each of its texts. */
    public <T> T holding(TestCase test, int outputBytes, Supplier<T> work) {
        boolean alreadyInMemory = test.inputData() instanceof Data.Text && test.expectedData() instanceof Data.Text;
        long bytes = 2 * test.inputData().size() + 3 * test.expectedData().size() + 4L * outputBytes;
        return holding(alreadyInMemory ? 0 : bytes, work);
    }
}
