package dev.streamjudge.report.format;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import org.apache.commons.io.output.ProxyOutputStream;

/** Throws the write errors that a {@link PrintStream}, such as {@code System.out}, keeps to itself. */
final class CheckedOutput extends ProxyOutputStream {
    private static final int BUFFER_BYTES = 64 << 10;

    private final PrintStream quiet;

    private CheckedOutput(PrintStream quiet) {
        super(quiet);
        this.quiet = quiet;
    }

    static OutputStream buffered(OutputStream out) {
        return new BufferedOutputStream(
                out instanceof PrintStream quiet ? new CheckedOutput(quiet) : out, BUFFER_BYTES);
    }

    @Override
    protected void afterWrite(int bytes) throws IOException {
        flush();
    }

    @Override
    public void flush() throws IOException {
        // This call flushes too.
        if (quiet.checkError()) {
            throw new IOException("cannot write the results: the output is closed or full");
        }
    }
}
