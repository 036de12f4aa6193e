package dev.streamjudge.intake.files;

import java.io.IOException;
import java.io.InputStream;

/** The bytes of a file, wherever it is kept. */
public interface FileContent {
    InputStream open() throws IOException;

    default byte[] readAtMost(int count) throws IOException {
        try (InputStream in = open()) {
            return in.readNBytes(count);
        }
    }
}
