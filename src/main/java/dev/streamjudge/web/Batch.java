package dev.streamjudge.web;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Rejection.Reason;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.web.http.Refusal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;

/** The submissions of one request, checked one by one as its body arrives. */
final class Batch {
    static final int MAX_BYTES = 16 << 20;

    /** No more than the view holds, so that the verdicts of one request need not push each other out. */
    static final int MAX_ITEMS = VerdictView.CAPACITY;

    /** What the objects around one submission take, roughly. */
    private static final int ITEM_BYTES = 300;

    /** Reading an item takes several times its size, so those above this size take turns. */
    private static final int LARGE_ITEM_BYTES = 1 << 20;

    private static final Object LARGE_ITEM_TURN = new Object();

    private final Service service;
    private final BodyBudget.Share share;
    private final Splitter splitter = new Splitter(this::add);
    private final List<Submission> submissions = new ArrayList<>();
    private long bytes;

    Batch(Service service, BodyBudget.Share share) {
        this.service = service;
        this.share = share;
    }

    static void checkSize(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new Refusal(
                    413,
                    Reason.TOO_LARGE.code(),
                    "the request is too large, allowed 16 MiB, and 8 MiB for one submission");
        }
    }

    void feed(ByteBuffer buffer) {
        bytes += buffer.remaining();
        checkSize(bytes);
        share.take(buffer.remaining());
        splitter.feed(buffer);
    }

    List<Submission> finish() {
        splitter.finish();
        if (submissions.isEmpty()) {
            throw new Refusal(
                    400,
                    Reason.NO_VALUE.code(),
                    "the body holds no submission; send one JSON object, an array of them, or JSON Lines");
        }
        return submissions;
    }

    private void add(Splitter.Item item) {
        if (item.number() > MAX_ITEMS) {
            throw new Refusal(
                    413,
                    Reason.TOO_LARGE.code(),
                    String.format(Locale.ROOT, "too many submissions in one request, allowed %,d", MAX_ITEMS));
        }
        share.take(ITEM_BYTES);
        try {
            submissions.add(item.json().length > LARGE_ITEM_BYTES ? readLarge(item) : read(item));
        } catch (BadSubmissionException e) {
            throw new Refusal(
                            e.reason() == Reason.TOO_LARGE ? 413 : 400,
                            e.reason().code(),
                            "item " + item.number() + " (line " + item.line() + "): " + e.getMessage())
                    .field("item", item.number())
                    .field("line", item.line())
                    .field("id", e.id());
        }
    }

    private Submission read(Splitter.Item item) throws BadSubmissionException {
        String madeId = UUID.randomUUID().toString();
        Submission submission = SubmissionJson.read(item.json(), madeId, null);
        try {
            return service.admit(submission);
        } catch (BadSubmissionException e) {
            // An id that we made up would mean nothing to the client.
            throw new BadSubmissionException(
                    e.reason(), submission.id().equals(madeId) ? null : submission.id(), e.getMessage());
        }
    }

    private Submission readLarge(Splitter.Item item) throws BadSubmissionException {
        synchronized (LARGE_ITEM_TURN) {
            Submission submission = read(item);
            // The record can be larger than the item: it has an id, and may escape more characters.
            if (SubmissionJson.write(submission).length > EventLimits.EVENT_BYTES) {
                throw new BadSubmissionException(
                        Reason.TOO_LARGE, null, "the submission is too large as a record, allowed 8 MiB");
            }
            return submission;
        }
    }
}
