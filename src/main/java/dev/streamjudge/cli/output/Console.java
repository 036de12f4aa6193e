package dev.streamjudge.cli.output;

import dev.streamjudge.io.IoErrors;
import dev.streamjudge.report.SafeText;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.output.ProxyOutputStream;

/** The standard streams, as UTF-8 in every locale. */
public final class Console {
    /** Unlike {@code System.out}, this tells of a closed pipe or a full disk. */
    public static final OutputStream OUT = new ProxyOutputStream(new FileOutputStream(FileDescriptor.out)) {
        @Override
        protected void handleIOException(IOException e) throws IOException {
            Path link = Path.of("/dev/stdout");
            String place = Files.isRegularFile(link) ? link.toFile().getCanonicalPath() : "standard output";
            throw new IOException(
                    "cannot write to " + place + ": " + IoErrors.cause(e) + "; the output is incomplete", e);
        }
    };

    public static final PrintStream ERR =
            new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);

    private Console() {}

    /** Writes a result. */
    public static void print(String text) throws IOException {
        OUT.write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes a result of one line, in which people's text stays text. */
    public static void printLine(String line) {
        try {
            print(SafeText.line(line) + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void warn(String message) {
        say("warning: " + message);
    }

    /** Writes a line that is not a result. */
    public static void say(String message) {
        ERR.println("streamjudge: " + SafeText.line(message));
    }

    public static void sayIfAny(String what, long count) {
        if (count > 0) {
            say(what + ": " + count);
        }
    }
}
