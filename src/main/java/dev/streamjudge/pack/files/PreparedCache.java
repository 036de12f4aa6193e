package dev.streamjudge.pack.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.AtomicFiles;
import dev.streamjudge.io.Digests;
import dev.streamjudge.io.HostException;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.problem.BrokenProblemException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * What has been prepared, on disk and by content. An entry is made once however many threads want it, appears whole or
 * not at all, and is made again if it is found damaged.
 */
public final class PreparedCache {
    /** Part of every key: raise it when the same files would now be prepared otherwise. */
    private static final String VERSION = "2";

    private static final String CONTENT = "content";
    private static final String SEAL = "seal";
    private static final long TRIM_EVERY_BYTES = 128 << 20;

    /** Far longer than a submission takes, in this process or another. */
    private static final Duration MAYBE_IN_USE = Duration.ofHours(1);

    /** Spares a class's submissions one failed preparation each. Faults are never written down. */
    private static final Duration REMEMBER_FAULTS = Duration.ofMinutes(10);

    /** A finished entry. */
    public record CachedFolder(Path folder, FileTree tree) {
        public List<String> lines(String name) {
            return tree.file(name).text().lines().toList();
        }
    }

    private static final class KeyState {
        private final ReentrantLock lock = new ReentrantLock();
        private int verifiedTree;
        private @Nullable BrokenProblemException fault;
        private Instant faultUntil = Instant.MIN;
    }

    private final Supplier<Path> root;
    private final long maxBytes;
    private final Map<String, KeyState> states = new ConcurrentHashMap<>();
    private final AtomicLong untrimmedBytes = new AtomicLong(TRIM_EVERY_BYTES);

    public PreparedCache(Supplier<Path> root, long maxBytes) {
        this.root = root;
        this.maxBytes = maxBytes;
    }

    /** Returns the entry for a key; {@code checkDeadline} is run now and then, and throws if the work must stop. */
    public CachedFolder get(List<String> key, Runnable checkDeadline, AtomicFiles.Filler builder) {
        String name =
                Digests.hex(Stream.concat(Stream.of(VERSION), key.stream()).toList());
        KeyState state = states.computeIfAbsent(name, unused -> new KeyState());
        await(state.lock, checkDeadline);
        try {
            if (state.fault != null && Instant.now().isBefore(state.faultUntil)) {
                throw state.fault;
            }
            Path entry = root.get().resolve(name);
            Optional<CachedFolder> kept = open(entry, state, checkDeadline);
            if (kept.isPresent()) {
                return kept.get();
            }
            build(entry, state, checkDeadline, builder);
            return open(entry, state, checkDeadline).orElseThrow(() -> new IOException("an entry has vanished"));
        } catch (IOException e) {
            throw new HostException("cannot keep a prepared problem in the cache folder: " + IoErrors.fileAndCause(e));
        } finally {
            state.lock.unlock();
        }
    }

    private static void await(ReentrantLock lock, Runnable checkDeadline) {
        try {
            while (!lock.tryLock(100, TimeUnit.MILLISECONDS)) {
                checkDeadline.run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("grading was stopped");
        }
    }

    private static Optional<CachedFolder> open(Path entry, KeyState state, Runnable checkDeadline) throws IOException {
        if (!Files.exists(entry)) {
            return Optional.empty();
        }
        try {
            Files.setLastModifiedTime(entry, FileTime.from(Instant.now()));
            FileTree tree = FileTree.read(entry.resolve(CONTENT), FileTree.Scope.ALL);
            // A power cut can leave a file short, and a short answer would fail right programs.
            if ((state.verifiedTree != 0 && tree.hashCode() == state.verifiedTree)
                    || Arrays.equals(Files.readAllBytes(entry.resolve(SEAL)), sealOf(tree, checkDeadline))) {
                state.verifiedTree = tree.hashCode();
                return Optional.of(new CachedFolder(entry.resolve(CONTENT), tree));
            }
        } catch (NoSuchFileException e) {
            // As damaged as one with other content.
        }
        AtomicFiles.removeFolder(entry);
        return Optional.empty();
    }

    private void build(Path entry, KeyState state, Runnable checkDeadline, AtomicFiles.Filler builder)
            throws IOException {
        try {
            // Only its owner can enter the new folder, which suits secret tests.
            AtomicFiles.createFolder(entry, draft -> {
                builder.fill(Files.createDirectory(draft.resolve(CONTENT)));
                Files.write(
                        draft.resolve(SEAL),
                        sealOf(FileTree.read(draft.resolve(CONTENT), FileTree.Scope.ALL), checkDeadline));
            });
        } catch (BrokenProblemException e) {
            state.fault = e;
            state.faultUntil = Instant.now().plus(REMEMBER_FAULTS);
            throw e;
        }
        if (untrimmedBytes.addAndGet(sizeOf(entry.toFile())) >= Math.min(TRIM_EVERY_BYTES, maxBytes)) {
            untrimmedBytes.set(0);
            trim(root.get());
        }
    }

    private static byte[] sealOf(FileTree tree, Runnable checkDeadline) throws IOException {
        return tree.hash(checkDeadline).getBytes(UTF_8);
    }

    /** Removes what has gone unused the longest. */
    private void trim(Path home) throws IOException {
        record Used(File entry, long at) {}
        List<Used> newestFirst = Stream.of(
                        Objects.requireNonNullElse(home.toFile().listFiles(), new File[0]))
                .map(entry -> new Used(entry, entry.lastModified()))
                .sorted(Comparator.comparingLong(Used::at).reversed())
                .toList();
        long cutOff = Instant.now().minus(MAYBE_IN_USE).toEpochMilli();
        long total = 0;
        for (Used used : newestFirst) {
            total += sizeOf(used.entry());
            if (used.at() < cutOff
                    && (total > maxBytes || used.entry().getName().startsWith(AtomicFiles.DRAFT_PREFIX))) {
                AtomicFiles.removeFolder(used.entry().toPath());
            }
        }
    }

    private static long sizeOf(File entry) {
        try {
            return FileUtils.sizeOf(entry);
        } catch (IllegalArgumentException | UncheckedIOException e) {
            // Another process has just removed or published it.
            return 0;
        }
    }
}
