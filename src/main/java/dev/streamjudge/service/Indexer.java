package dev.streamjudge.service;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.history.Bookmark;
import dev.streamjudge.history.HistoryIndex;
import dev.streamjudge.history.IndexWriter;
import dev.streamjudge.history.LoggedOutcome;
import dev.streamjudge.io.Repeater;
import dev.streamjudge.stream.client.OutcomeCursor;
import dev.streamjudge.stream.client.OutcomeReader;
import dev.streamjudge.stream.client.ScannedRecord;
import dev.streamjudge.stream.client.TopicScan;
import dev.streamjudge.stream.cluster.Cluster;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the index up with the outcomes, from a thread of its own. Its troubles are warnings, and stop no grading. */
final class Indexer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Indexer.class);

    /** A commit writes a page of each index for nearly every row, so large ones cost far less for each. */
    private static final int MAX_BATCH_BYTES = 8 << 20;

    /** Under load, a batch gathers for this long. */
    private static final Duration GATHER = Duration.ofMillis(5);

    private static final Duration PAUSE_AFTER_TROUBLE = Duration.ofSeconds(5);
    private static final Duration LONGEST_WAIT = Duration.ofMillis(500);

    /** The index takes in about so many outcomes within that wait. */
    private static final int WORTH_WAITING_FOR = 2000;

    private final Cluster cluster;
    private final HistoryIndex index;
    private final CompletableFuture<OutcomeCursor> found = new CompletableFuture<>();
    private final Thread thread;
    private volatile OutcomeCursor indexed = new OutcomeCursor();
    private volatile boolean hasThePast;
    private volatile List<String> warnings = List.of();
    private volatile boolean closed;

    Indexer(Cluster cluster, HistoryIndex index) {
        this.cluster = cluster;
        this.index = index;
        thread = Repeater.daemons("index-outcomes").newThread(this::run);
        thread.start();
    }

    /** Waits until the file has been looked at, and returns how far it went then. */
    OutcomeCursor awaitOpening() {
        return found.join();
    }

    /** Tells whether the index has all outcomes before a place. It waits a moment if that is enough. */
    synchronized boolean reaches(OutcomeCursor place) {
        long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
        try {
            for (long lead = place.leadOver(indexed); hasThePast && lead > 0; lead = place.leadOver(indexed)) {
                long left = deadline - System.nanoTime();
                if (lead > WORTH_WAITING_FOR || left <= 0) {
                    return false;
                }
                TimeUnit.NANOSECONDS.timedWait(this, left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
        return hasThePast;
    }

    List<String> warnings() {
        return warnings;
    }

    private void run() {
        while (!closed) {
            try (IndexWriter writer = index.openWriter()) {
                List<Bookmark> bookmarks = writer.bookmarks();
                if (areOnTopics(bookmarks)) {
                    follow(writer, bookmarks);
                } else {
                    LOG.warn("The index is of another history than the topics have, and is made again");
                    index.discard();
                }
            } catch (SQLException | IOException | RuntimeException e) {
                if (e instanceof SQLException failure) {
                    index.discardIfDamaged(failure);
                }
                hasThePast = false;
                warnings = List.of(
                        "the index " + index.path() + " is not kept up, so look-ups are incomplete: " + e.getMessage());
                found.complete(new OutcomeCursor());
                LockSupport.parkNanos(closed ? 0 : PAUSE_AFTER_TROUBLE.toNanos());
            }
        }
    }

    private boolean areOnTopics(List<Bookmark> bookmarks) {
        Set<Bookmark> unconfirmed = new HashSet<>(bookmarks);
        for (String topic : cluster.topics().outcomes()) {
            List<Origin> places = bookmarks.stream()
                    .map(Bookmark::place)
                    .filter(place -> place.topic().equals(topic))
                    .toList();
            if (!places.isEmpty()) {
                try (TopicScan scan = TopicScan.at(cluster, topic, places)) {
                    scan.forEach(record -> unconfirmed.remove(Bookmark.of(record.origin(), valueOf(record))));
                    unconfirmed.removeIf(bookmark -> scan.hasExpired(bookmark.place()));
                }
            }
        }
        return unconfirmed.isEmpty();
    }

    private void follow(IndexWriter writer, List<Bookmark> bookmarks) throws SQLException {
        OutcomeCursor cursor = new OutcomeCursor();
        bookmarks.forEach(bookmark -> cursor.pass(bookmark.place()));
        indexed = cursor;
        try (OutcomeReader reader = OutcomeReader.following(cluster, ends -> cursor)) {
            hasThePast = false;
            found.complete(cursor.copy());
            while (!closed && !index.isLost()) {
                List<LoggedOutcome> batch = nextBatch(reader);
                if (!batch.isEmpty()) {
                    writer.add(batch);
                }
                boolean complete = hasThePast || reader.hasReadThePast();
                synchronized (this) {
                    batch.forEach(record -> cursor.pass(record.place()));
                    hasThePast = complete;
                    notifyAll();
                }
                warnings = List.of();
            }
        } finally {
            hasThePast = false;
        }
    }

    private List<LoggedOutcome> nextBatch(OutcomeReader reader) {
        List<LoggedOutcome> batch = new ArrayList<>();
        long bytes = 0;
        long full = System.nanoTime() + Cluster.FOLLOWER_WAIT.toNanos();
        List<ScannedRecord> records = reader.pollRecords(hasThePast ? Cluster.FOLLOWER_WAIT : GATHER);
        while (!records.isEmpty()) {
            for (ScannedRecord record : records) {
                Outcome outcome = record.outcome()
                        .filter(read ->
                                read.origin().topic().equals(cluster.topics().submissions()))
                        .orElse(null);
                batch.add(new LoggedOutcome(record.origin(), record.timestamp(), valueOf(record), outcome));
                bytes += valueOf(record).length;
            }
            records = bytes < MAX_BATCH_BYTES && System.nanoTime() - full < 0 ? reader.pollRecords(GATHER) : List.of();
        }
        return batch;
    }

    private static byte[] valueOf(ScannedRecord record) {
        return Objects.requireNonNullElse(record.value(), new byte[0]);
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
        // The next process may open the folder as soon as this one lets go of it.
        Repeater.awaitEnd(thread, PAUSE_AFTER_TROUBLE);
    }
}
