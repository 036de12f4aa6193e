package dev.streamjudge.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.Digests;
import dev.streamjudge.io.HostException;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.sandbox.ToolCache;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What has been prepared, on disk and by content. An entry is made once however many threads want it, appears whole or
 * not at all, and is made again if it is found damaged.
 */
final class Store {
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
    record Shelf(Path folder, Tree tree) {
        List<String> lines(String name) {
            return tree.file(name).text().lines().toList();
        }
    }

    private static final class Slot {
        private final ReentrantLock lock = new ReentrantLock();
        private int verifiedTree;
        private @Nullable BrokenProblemException fault;
        private Instant faultUntil = Instant.MIN;
    }

    private final Supplier<Path> root;
    private final long maxBytes;
    private final Map<String, Slot> slots = new ConcurrentHashMap<>();
    private final AtomicLong untrimmedBytes = new AtomicLong(TRIM_EVERY_BYTES);

    Store(Supplier<Path> root, long maxBytes) {
        this.root = root;
        this.maxBytes = maxBytes;
    }

    /** Returns the entry for a key; {@code goOn} is run now and then, and throws if the work must stop. */
    Shelf get(List<String> key, Runnable goOn, ToolCache.Builder builder) {
        String name =
                Digests.hex(Stream.concat(Stream.of(VERSION), key.stream()).toList());
        Slot slot = slots.computeIfAbsent(name, unused -> new Slot());
        await(slot.lock, goOn);
        try {
            if (slot.fault != null && Instant.now().isBefore(slot.faultUntil)) {
                throw slot.fault;
            }
            Path entry = root.get().resolve(name);
            Optional<Shelf> kept = open(entry, slot, goOn);
            if (kept.isPresent()) {
                return kept.get();
            }
            build(entry, slot, goOn, builder);
            return open(entry, slot, goOn).orElseThrow(() -> new IOException("an entry has vanished"));
        } catch (IOException e) {
            throw new HostException("cannot keep a prepared problem in the cache folder: " + IoErrors.fileAndCause(e));
        } finally {
            slot.lock.unlock();
        }
    }

    private static void await(ReentrantLock lock, Runnable goOn) {
        try {
            while (!lock.tryLock(100, TimeUnit.MILLISECONDS)) {
                goOn.run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("grading was stopped");
        }
    }

    private static Optional<Shelf> open(Path entry, Slot slot, Runnable goOn) throws IOException {
        if (!Files.exists(entry)) {
            return Optional.empty();
        }
        try {
            Files.setLastModifiedTime(entry, FileTime.from(Instant.now()));
            Tree tree = Tree.read(entry.resolve(CONTENT), Tree.Scope.ALL);
            // A power cut can leave a file short, and a short answer would fail right programs.
            if ((slot.verifiedTree != 0 && tree.hashCode() == slot.verifiedTree)
                    || Arrays.equals(Files.readAllBytes(entry.resolve(SEAL)), sealOf(tree, goOn))) {
                slot.verifiedTree = tree.hashCode();
                return Optional.of(new Shelf(entry.resolve(CONTENT), tree));
            }
        } catch (NoSuchFileException e) {
            // As damaged as one with other content.
        }
        remove(entry);
        return Optional.empty();
    }

    private void build(Path entry, Slot slot, Runnable goOn, ToolCache.Builder builder) throws IOException {
        Path home = Files.createDirectories(root.get());
        // Only its owner can enter a temporary folder, which suits secret tests.
        Path draft = Files.createTempDirectory(home, "draft");
        try {
            builder.build(Files.createDirectory(draft.resolve(CONTENT)));
            Tree tree = Tree.read(draft.resolve(CONTENT), Tree.Scope.ALL);
            Files.write(draft.resolve(SEAL), sealOf(tree, goOn));
            publish(draft, entry);
            long bytes =
                    tree.files().values().stream().mapToLong(StoredFile::size).sum();
            if (untrimmedBytes.addAndGet(bytes) >= Math.min(TRIM_EVERY_BYTES, maxBytes)) {
                untrimmedBytes.set(0);
                trim(home);
            }
        } catch (BrokenProblemException e) {
            slot.fault = e;
            slot.faultUntil = Instant.now().plus(REMEMBER_FAULTS);
            throw e;
        } finally {
            remove(draft);
        }
    }

    private static void publish(Path draft, Path entry) throws IOException {
        try {
            Files.move(draft, entry, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // Another process may have been quicker.
            if (!Files.isDirectory(entry)) {
                throw e;
            }
        }
    }

    private static byte[] sealOf(Tree tree, Runnable goOn) throws IOException {
        return tree.hash(goOn).getBytes(UTF_8);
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
                    && (total > maxBytes || used.entry().getName().startsWith("draft"))) {
                remove(used.entry().toPath());
            }
        }
    }

    private static long sizeOf(File file) {
        File[] inside = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        return inside == null
                ? file.length()
                : Stream.of(inside).mapToLong(Store::sizeOf).sum();
    }

    private static void remove(Path folder) throws IOException {
        // Renamed first, so that nobody finds half of it.
        Path doomed = folder.resolveSibling("draft" + UUID.randomUUID());
        try (Stream<Path> paths = Files.walk(Files.move(folder, doomed))) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(path);
            }
        } catch (NoSuchFileException | UncheckedIOException e) {
            // It was published, or another process is removing it.
        }
    }
}
