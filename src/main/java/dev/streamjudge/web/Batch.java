package dev.streamjudge.web;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Rejection.Reason;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.io.JsonRecords;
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
    private final JsonRecords records = new JsonRecords(MAX_BYTES, false);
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
        records.feed(buffer);
        addArrived();
    }

    List<Submission> finish() {
        records.end();
        addArrived();
        if (records.isInArray()) {
            throw refusal(records.line(), notJson("the array is not closed"));
        }
        if (submissions.isEmpty()) {
            throw new Refusal(
                    400,
                    Reason.NO_VALUE.code(),
                    "the body holds no submission; send one JSON object, an array of them, or JSON Lines");
        }
        return submissions;
    }

    private void addArrived() {
        for (JsonRecords.RawRecord item = records.next(); item != null; item = records.next()) {
            if (submissions.size() == MAX_ITEMS) {
                throw new Refusal(
                        413,
                        Reason.TOO_LARGE.code(),
                        String.format(Locale.ROOT, "too many submissions in one request, allowed %,d", MAX_ITEMS));
            }
            share.take(ITEM_BYTES);
            try {
                requireObject(item.json()[0]);
                submissions.add(item.size() > LARGE_ITEM_BYTES ? readLarge(item) : read(item));
            } catch (BadSubmissionException e) {
                throw refusal(item.line(), e);
            }
        }
    }

    private Refusal refusal(long line, BadSubmissionException cause) {
        int number = submissions.size() + 1;
        return new Refusal(
                        cause.reason() == Reason.TOO_LARGE ? 413 : 400,
                        cause.reason().code(),
                        "item " + number + " (line " + line + "): " + cause.getMessage())
                .field("item", number)
                .field("line", line)
                .field("id", cause.id());
    }

    private void requireObject(byte first) throws BadSubmissionException {
        if (submissions.isEmpty() && (first == (byte) 0xFF || first == (byte) 0xFE || first == 0)) {
            throw new Refusal(400, Reason.NOT_UTF8.code(), "the body is not UTF-8; if it is UTF-16, save it as UTF-8");
        } else if (first != '{') {
            String shown = first > ' ' ? "'" + (char) first + "'" : "the byte 0x%02X".formatted(first);
            String hint = submissions.isEmpty() ? "; send one object, an array of them, or JSON Lines" : "";
            throw notJson("expected a JSON object, found " + shown + hint);
        }
    }

    private static BadSubmissionException notJson(String cause) {
        return new BadSubmissionException(Reason.NOT_JSON, null, "not JSON: " + cause);
    }

    private Submission read(JsonRecords.RawRecord item) throws BadSubmissionException {
        String madeId = UUID.randomUUID().toString();
        Submission submission = SubmissionJson.read(item.json(), madeId, null);
        if (item.isLast()) {
            throw notJson("other text follows the object");
        }
        try {
            return service.admit(submission);
        } catch (BadSubmissionException e) {
            // An id that we made up would mean nothing to the client.
            throw new BadSubmissionException(
                    e.reason(), submission.id().equals(madeId) ? null : submission.id(), e.getMessage());
        }
    }

    private Submission readLarge(JsonRecords.RawRecord item) throws BadSubmissionException {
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
