package dev.streamjudge.batch;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.io.AtomicFiles;
import dev.streamjudge.io.Digests;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.judge.JudgementCache;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Programs' judgements, a file each, in a folder that several processes may share. The least recently used go when it
 * is full. A cache that cannot be read or written only costs time.
 */
public final class OutcomeCache implements JudgementCache {
    private static final Logger LOG = LoggerFactory.getLogger(OutcomeCache.class);

    public static final long MAX_BYTES = 256L << 20;

    private static final int BLOCK_BYTES = 4096;
    private static final int WRITES_BETWEEN_TRIMS = 500;

    /** Only the build that wrote a file reads it, so the format is simply that of the record. */
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    private final Path folder;
    private final Supplier<String> build;
    private final long maxBytes;
    private final AtomicInteger hits = new AtomicInteger();
    private final Set<String> writtenNow = ConcurrentHashMap.newKeySet();
    private final AtomicInteger writes = new AtomicInteger();

    /**
     * Opens a cache, without touching the folder yet.
     *
     * @param build gives a text that changes with the judge's own code
     */
    public OutcomeCache(Path folder, Supplier<String> build, long maxBytes) {
        this.folder = folder;
        this.build = build;
        this.maxBytes = maxBytes;
    }

    /** Counts the outcomes that an earlier run had left. A duplicate within this run is not among them. */
    public int hits() {
        return hits.get();
    }

    @Override
    public Optional<Judgement> get(String key) {
        Path file = fileOf(key);
        try {
            Judgement judgement = JSON.readValue(file.toFile(), Judgement.class);
            if (judgement == null) {
                return Optional.empty();
            }
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
            if (!writtenNow.contains(key)) {
                hits.incrementAndGet();
            }
            return Optional.of(judgement);
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    @Override
    public void put(String key, Judgement judgement) {
        writtenNow.add(key);
        try {
            // Judgements quote tests and programs' output, so only their owner may read them.
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            AtomicFiles.writeFile(fileOf(key), draft -> {
                Files.setPosixFilePermissions(draft, PosixFilePermissions.fromString("rw-------"));
                JSON.writeValue(draft.toFile(), judgement);
            });
            if (writes.getAndIncrement() % WRITES_BETWEEN_TRIMS == 0) {
                trim();
            }
        } catch (IOException e) {
            LOG.warn("Cannot write to the cache in {}: {}", folder, IoErrors.cause(e));
        }
    }

    private Path fileOf(String key) {
        return folder.resolve(Digests.hex(List.of(build.get(), key)));
    }

    private void trim() throws IOException {
        File[] files = Optional.ofNullable(folder.toFile().listFiles()).orElse(new File[0]);
        // Times are read once, as another process may change them during the sort.
        List<File> newestFirst = Arrays.stream(files)
                .map(file -> Map.entry(file, file.lastModified()))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
        long bytes = 0;
        for (File file : newestFirst) {
            bytes += (file.length() / BLOCK_BYTES + 1) * BLOCK_BYTES;
            if (bytes > maxBytes) {
                Files.deleteIfExists(file.toPath());
            }
        }
    }
}
