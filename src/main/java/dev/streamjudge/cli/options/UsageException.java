package dev.streamjudge.cli.options;

import java.util.function.Supplier;

/** A command cannot work as it was given. The message is one line for the user. */
public final class UsageException extends RuntimeException {
    public UsageException(String message) {
        super(message);
    }

    /** Makes a setting, and turns its refusal, which starts with the name of its option, into one of these. */
    static <T> T unless(Supplier<T> setting) {
        try {
            return setting.get();
        } catch (IllegalArgumentException e) {
            throw new UsageException("--" + e.getMessage());
        }
    }
}
