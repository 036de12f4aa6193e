package dev.streamjudge.cli.options;

/** A command cannot work as it was given. The message is one line for the user. */
public final class UsageException extends RuntimeException {
    public UsageException(String message) {
        super(message);
    }
}
