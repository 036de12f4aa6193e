package dev.streamjudge.web;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.web.Lookup.Open;
import dev.streamjudge.web.Lookup.Settled;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The latest outcomes, bounded in count and bytes, for look-ups by id. It keeps up with any burst, which the index may not.
 *
 * <p>Ids need not be unique, and outcomes do not arrive in the order of their submissions. So an id stands for the
 * submission that was last posted here under it, unless a later record of the same partition has that id too. For an
 * id that was not posted here, offsets decide within a partition and arrival decides between partitions.
 */
public final class VerdictView {
    /** The most outcomes that are kept. */
    public static final int CAPACITY = 50_000;

    private static final long MAX_OUTCOME_BYTES = 48 << 20;
    private static final long MAX_POSTED_BYTES = 16 << 20;

    /** What the objects around one entry take, roughly. */
    private static final int ENTRY_BYTES = 240;

    private final int capacity;
    private final long maxBytes;
    private final Map<Origin, Settled> outcomes = new LinkedHashMap<>();
    private final Map<String, Origin> graded = new HashMap<>();
    private final Map<String, Origin> posted = new LinkedHashMap<>();

    private final Set<Posting> postings = new HashSet<>();
    private final Waiters waiters = new Waiters();
    private long outcomeBytes;
    private long postedBytes;

    public VerdictView() {
        this(CAPACITY, MAX_OUTCOME_BYTES);
    }

    VerdictView(int capacity, long maxBytes) {
        this.capacity = capacity;
        this.maxBytes = maxBytes;
    }

    /** Takes in an outcome, in place of any earlier one of the same origin, and forgets the oldest if it must. */
    public void add(Outcome outcome) {
        Settled settled = Settled.of(outcome);
        keep(settled);
        if (settled.id() != null) {
            wake(settled.id());
        }
    }

    private synchronized void keep(Settled settled) {
        Origin origin = settled.origin();
        Settled before = outcomes.get(origin);
        // A replay says nothing of which submission with an id is the latest.
        if (settled.id() != null && settled.replayedAt() == null) {
            graded.merge(settled.id(), origin, (known, next) -> follows(known, next) ? known : next);
        }
        if (before != null && before.beats(settled)) {
            return;
        }
        Settled replaced = outcomes.remove(origin);
        if (replaced != null) {
            outcomeBytes -= weight(replaced);

            if (replaced.id() != null && !replaced.id().equals(settled.id())) {
                graded.remove(replaced.id(), origin);
            }
        }
        outcomes.put(origin, settled);
        outcomeBytes += weight(settled);

        while (outcomes.size() > capacity || outcomeBytes > maxBytes) {
            forget(outcomes.values().iterator().next());
        }
    }

    private void forget(Settled settled) {
        outcomes.remove(settled.origin());
        outcomeBytes -= weight(settled);
        String id = settled.id();
        if (id == null) {
            return;
        }
        boolean wasLatest = graded.remove(id, settled.origin());
        Origin awaited = posted.get(id);
        if (awaited != null
                && (awaited.equals(settled.origin()) || (wasLatest && follows(settled.origin(), awaited)))) {
            forgetPosted(id);
        }
        for (Posting posting : postings) {
            if (posting.ids.contains(id)) {
                posting.forgotten.add(settled.origin());
            }
        }
    }

    /** Takes an older verdict of the id along, which would otherwise pass for the posted submission's. */
    private void forgetPosted(String id) {
        Origin origin = posted.remove(id);
        Origin latest = graded.get(id);
        if (origin != null) {
            postedBytes -= weight(id);
            if (latest != null && !latest.equals(origin) && !follows(latest, origin)) {
                graded.remove(id);
            }
        }
    }

    synchronized Lookup find(String id) {
        Origin awaited = posted.get(id);
        Origin latest = graded.get(id);
        Settled settled =
                outcomes.get(awaited == null || (latest != null && follows(latest, awaited)) ? latest : awaited);
        return settled != null ? settled : awaited != null ? Open.PENDING : Open.UNKNOWN;
    }

    synchronized boolean has(Origin origin) {
        return outcomes.containsKey(origin);
    }

    /** Returns the submission that was last posted here under an id. */
    synchronized @Nullable Origin postedAs(String id) {
        return posted.get(id);
    }

    /** Returns a future of the id's outcome. A caller that times out completes it, which ends the wait. */
    synchronized CompletableFuture<Lookup> await(String id) {
        if (find(id) instanceof Settled settled) {
            return CompletableFuture.completedFuture(settled);
        }
        return waiters.add(id);
    }

    Waiters waiters() {
        return waiters;
    }

    private void wake(String id) {
        if (waiters.has(id) && find(id) instanceof Settled settled) {
            waiters.wake(id, settled);
        }
    }

    /** Announces that these ids are about to be produced. */
    synchronized Posting post(List<String> ids) {
        Posting posting = new Posting(ids);
        postings.add(posting);
        return posting;
    }

    /** Submissions on their way to Kafka. Their outcomes can come, and even go, before their origins are known. */
    final class Posting implements AutoCloseable {
        private final List<String> inOrder;
        private final Set<String> ids;
        private final Set<Origin> forgotten = new HashSet<>();

        private Posting(List<String> inOrder) {
            this.inOrder = inOrder;
            this.ids = new HashSet<>(inOrder);
        }

        /** Ties each id to its record. */
        void stored(List<Origin> origins) {
            synchronized (VerdictView.this) {
                for (int i = 0; i < inOrder.size(); i++) {
                    tie(inOrder.get(i), origins.get(i));
                }
                while (postedBytes > MAX_POSTED_BYTES) {
                    forgetPosted(posted.keySet().iterator().next());
                }
            }
            ids.forEach(VerdictView.this::wake);
        }

        private void tie(String id, Origin origin) {
            Origin earlier = posted.get(id);
            if (earlier != null && follows(earlier, origin)) {
                return;
            }
            // Removed first, so that the id counts as the newest.
            if (posted.remove(id) == null) {
                postedBytes += weight(id);
            }
            posted.put(id, origin);
            if (forgotten.contains(origin)) {
                forgetPosted(id);
            }
        }

        @Override
        public void close() {
            synchronized (VerdictView.this) {
                postings.remove(this);
            }
        }
    }

    private static boolean follows(Origin later, Origin earlier) {
        return later.partition() == earlier.partition()
                && later.offset() > earlier.offset()
                && later.topic().equals(earlier.topic());
    }

    private static long weight(Settled settled) {
        return settled.json().length + weight(settled.id());
    }

    private static long weight(@Nullable String id) {
        return ENTRY_BYTES + (id == null ? 0 : 2L * id.length());
    }
}
