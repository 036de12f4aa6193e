package dev.streamjudge.sandbox;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The pipes to one supervisor. Its side of them is {@code wire.c}. */
final class Wire {
    private static final int EXIT_WAIT_SECONDS = 10;

    private final Process process;
    private final DataOutputStream requests;
    private final DataInputStream replies;

    Wire(Process process) {
        this.process = process;
        this.requests = new DataOutputStream(process.getOutputStream());
        this.replies = new DataInputStream(process.getInputStream());
    }

    Wire request(char kind) throws IOException {
        requests.writeByte(kind);
        return this;
    }

    Wire number(long number) throws IOException {
        requests.writeInt((int) Math.min(number, Integer.MAX_VALUE));
        return this;
    }

    Wire bytes(byte[] bytes) throws IOException {
        requests.writeInt(bytes.length);
        requests.write(bytes);
        return this;
    }

    Wire text(String text) throws IOException {
        return bytes(text.getBytes(StandardCharsets.UTF_8));
    }

    Wire texts(List<String> texts) throws IOException {
        number(texts.size());
        for (String text : texts) {
            text(text);
        }
        return this;
    }

    Wire flush() throws IOException {
        requests.flush();
        return this;
    }

    int readNumber() throws IOException {
        requests.flush();
        return replies.readInt();
    }

    byte[] readBytes() throws IOException {
        byte[] bytes = new byte[readNumber()];
        replies.readFully(bytes);
        return bytes;
    }

    String readText() throws IOException {
        return new String(readBytes(), StandardCharsets.UTF_8);
    }

    /** Closes the supervisor's input, at which it ends all that runs in the box, and waits for that. */
    void hangUp() {
        try {
            requests.close();
        } catch (IOException e) {
            // It has gone already.
        }
        try {
            if (!process.waitFor(EXIT_WAIT_SECONDS, TimeUnit.SECONDS)) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns what the supervisor or bubblewrap said as it failed. */
    String errorOutput() {
        hangUp();
        try {
            byte[] words =
                    process.getErrorStream().readNBytes(process.getErrorStream().available());
            return words.length == 0
                    ? "the sandbox ended without a message"
                    : new String(words, StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            return e.toString();
        }
    }
}
