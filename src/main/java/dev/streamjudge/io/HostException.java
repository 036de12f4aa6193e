package dev.streamjudge.io;

/** The sandbox, a tool or a disk of this machine failed, which is never the fault of a submission or a problem. */
public final class HostException extends RuntimeException {
    public HostException(String message) {
        super(message);
    }

    public HostException(String message, Throwable cause) {
        super(message + ": " + cause, cause);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
