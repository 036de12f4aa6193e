package dev.streamjudge.web;

import dev.streamjudge.event.Submission;
import dev.streamjudge.web.http.Refusal;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;

/** Feeds a request's body to a batch. It holds a thread only while there are bytes to read. */
final class Upload implements Runnable {
    /** Ends a body that trickles in, which would keep its share of the memory for good. */
    private static final Duration MAX_TIME = Duration.ofMinutes(2);

    private final Request request;
    private final Batch batch;
    private final CompletableFuture<List<Submission>> result = new CompletableFuture<>();

    private Upload(Request request, Batch batch) {
        this.request = request;
        this.batch = batch;
    }

    static CompletableFuture<List<Submission>> read(Request request, Batch batch) {
        Upload upload = new Upload(request, batch);
        upload.run();
        return upload.result;
    }

    static boolean isOverdue(Request request) {
        return System.nanoTime() - request.getBeginNanoTime() > MAX_TIME.toNanos();
    }

    @Override
    public void run() {
        try {
            for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
                take(chunk);
                if (chunk.isLast()) {
                    result.complete(batch.finish());
                    return;
                }
            }
            request.demand(this);
        } catch (RuntimeException | Error e) {
            result.completeExceptionally(e);
        }
    }

    private void take(Content.Chunk chunk) {
        try {
            if (Content.Chunk.isFailure(chunk) && chunk.isLast()) {
                throw new Refusal(400, "bad-request", "the body was cut short");
            }
            if (Content.Chunk.isFailure(chunk) || isOverdue(request)) {
                throw new Refusal(408, "too-slow", "the body took too long to arrive");
            }
            batch.feed(chunk.getByteBuffer());
        } finally {
            chunk.release();
        }
    }
}
