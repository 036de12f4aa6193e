package dev.streamjudge.batch;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.io.TemporarySpace;
import dev.streamjudge.stream.client.OriginLongs;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps one outcome for each origin in a temporary file, for a job that gets them in another order than it needs them in. */
public final class OutcomeSpool implements AutoCloseable {
    /** Where each one's length is, plus one. */
    private final OriginLongs positions = new OriginLongs();

    private @Nullable RandomAccessFile file;
    private long end;

    public void put(Outcome outcome) throws IOException {
        if (file == null) {
            Path path = Files.createTempFile(TemporarySpace.folder(), "streamjudge-outcomes", "");
            file = new RandomAccessFile(path.toFile(), "rw");
            Files.delete(path);
        }
        byte[] json = OutcomeJson.write(outcome);
        file.seek(end);
        file.write(ByteBuffer.allocate(Integer.BYTES + json.length)
                .putInt(json.length)
                .put(json)
                .array());
        positions.put(outcome.origin(), end + 1);
        end += Integer.BYTES + json.length;
    }

    public Optional<Outcome> get(Origin origin) throws IOException {
        long position = positions.get(origin) - 1;
        if (file == null || position < 0) {
            return Optional.empty();
        }
        byte[] length = new byte[Integer.BYTES];
        file.seek(position);
        file.readFully(length);
        byte[] json = new byte[ByteBuffer.wrap(length).getInt()];
        file.readFully(json);
        return Optional.of(OutcomeJson.read(json));
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
