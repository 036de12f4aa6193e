package dev.streamjudge.event;

import org.jspecify.annotations.Nullable;

/** A submission cannot be graded as it is; the message names the cause. */
public final class BadSubmissionException extends Exception {
    private final Rejection.Reason reason;
    private final @Nullable String id;
    private final transient Details details;

    public BadSubmissionException(Rejection.Reason reason, @Nullable String id, String message) {
        this(reason, id, message, Details.NONE);
    }

    public BadSubmissionException(Rejection.Reason reason, @Nullable String id, String message, Details details) {
        super(message, null, false, false);
        this.details = details;
        this.reason = reason;
        this.id = id;
    }

    public Rejection.Reason reason() {
        return reason;
    }

    /** Returns the submission's id, if it could be read. */
    public @Nullable String id() {
        return id;
    }

    /** Returns those of the submission's details that could be read. */
    public Details details() {
        return details;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
