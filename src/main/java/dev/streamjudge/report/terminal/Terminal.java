package dev.streamjudge.report.terminal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * What an output stream leads to.
 *
 * @param interactive whether it is a screen on which a line can be redrawn
 * @param columns its width; only lines for an interactive terminal are fitted to it
 */
public record Terminal(boolean interactive, boolean colour, int columns) {
    private static final int DEFAULT_COLUMNS = 100;

    /** A file or a pipe. */
    public static final Terminal PLAIN = new Terminal(false, false, DEFAULT_COLUMNS);

    public static Terminal ofStdout() {
        return ofDescriptor(1);
    }

    public static Terminal ofStderr() {
        return ofDescriptor(2);
    }

    /** Java 17 cannot tell whether one stream is a terminal, so this reads the link of its descriptor in /proc. */
    private static Terminal ofDescriptor(int descriptor) {
        try {
            Path device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor));
            return of(device.toString(), System.getenv(), () -> measure(device));
        } catch (IOException e) {
            return PLAIN;
        }
    }

    static Terminal of(String device, Map<String, String> environment, Supplier<OptionalInt> measuredColumns) {
        if (!device.matches("/dev/(pts/\\d+|tty\\w*|console)") || "dumb".equals(environment.get("TERM"))) {
            return PLAIN;
        }
        int columns = width(environment.getOrDefault("COLUMNS", ""))
                .orElseGet(() -> measuredColumns.get().orElse(DEFAULT_COLUMNS));
        return new Terminal(true, environment.getOrDefault("NO_COLOR", "").isEmpty(), columns);
    }

    private static OptionalInt measure(Path device) {
        try {
            Process stty = new ProcessBuilder("stty", "-F", device.toString(), "size")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String rowsAndColumns = new String(stty.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            return width(rowsAndColumns.substring(rowsAndColumns.indexOf(' ') + 1));
        } catch (IOException e) {
            return OptionalInt.empty();
        }
    }

    private static OptionalInt width(String text) {
        return text.matches("[1-9]\\d{1,3}") ? OptionalInt.of(Integer.parseInt(text)) : OptionalInt.empty();
    }
}
