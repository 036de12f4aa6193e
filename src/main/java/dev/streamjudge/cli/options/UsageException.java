package dev.streamjudge.cli.options;

import java.util.function.Supplier;

/** A command cannot work as it was given. The message is one line for the user. */
public final class UsageException extends RuntimeException {
    public UsageException(String message) {
        super(message);
    }

    /** Makes a setting, and rethrows its {@link IllegalArgumentException}, whose message starts with the option's name. */
    static <T> T unless(Supplier<T> setting) {
        try {
            return setting.get();
        } catch (IllegalArgumentException e) {
            throw new UsageException("--" + e.getMessage());
        }
    }
}
