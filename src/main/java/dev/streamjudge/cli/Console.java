package dev.streamjudge.cli;

import dev.streamjudge.report.SafeText;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The standard streams, as UTF-8 in every locale. */
final class Console {
    /** Unlike {@code System.out}, this tells of a closed pipe or a full disk. */
    static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);

    static final PrintStream ERR =
            new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);

    private Console() {}

    /** Writes a result. */
    static void print(String text) throws IOException {
        OUT.write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes a line that is not a result. */
    static void say(String message) {
        ERR.println("streamjudge: " + SafeText.line(message));
    }
}
