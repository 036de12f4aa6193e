package dev.streamjudge.report.format;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** Throws the write errors that a {@link PrintStream}, such as {@code System.out}, keeps to itself. */
final class CheckedOutput extends OutputStream {
    private static final int BUFFER_BYTES = 64 << 10;

    private final PrintStream out;

    private CheckedOutput(PrintStream out) {
        this.out = out;
    }

    static OutputStream buffered(OutputStream out) {
        return new BufferedOutputStream(
                out instanceof PrintStream quiet ? new CheckedOutput(quiet) : out, BUFFER_BYTES);
    }

    @Override
    public void write(int value) throws IOException {
        out.write(value);
        flush();
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        flush();
    }

    @Override
    public void flush() throws IOException {
        // This call flushes too.
        if (out.checkError()) {
            throw new IOException("cannot write the results: the output is closed or full");
        }
    }
}
