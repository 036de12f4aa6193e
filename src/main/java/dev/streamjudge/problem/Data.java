package dev.streamjudge.problem;

import java.nio.charset.StandardCharsets;

/** One side of a test. It need not be text, and may be kept on disk until it is asked for. */
public interface Data {
    /** Returns about how many bytes there are, without reading them. */
    long size();

    byte[] bytes();

    /** Returns the data read as UTF-8, which is good for showing it but not for comparing it. */
    default String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    /** Returns a start of the text that is longer than what a verdict shows, or all of it. */
    default String start() {
        byte[] bytes = bytes();
        return new String(bytes, 0, Math.min(bytes.length, 16 << 10), StandardCharsets.UTF_8);
    }

    /** Data in memory that need not be text. */
    record Binary(byte[] bytes) implements Data {
        @Override
        public long size() {
            return bytes.length;
        }
    }

    /** Data that is text in memory. */
    record Text(String text) implements Data {
        @Override
        public long size() {
            return text.length();
        }

        @Override
        public byte[] bytes() {
            return text.getBytes(StandardCharsets.UTF_8);
        }

        @Override
        public String start() {
            return text;
        }
    }
}
