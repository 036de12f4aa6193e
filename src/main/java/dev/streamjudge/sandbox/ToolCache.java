package dev.streamjudge.sandbox;

import dev.streamjudge.io.AtomicFiles;
import dev.streamjudge.io.HostException;
import dev.streamjudge.io.IoErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/** Folders of things that are built once on a machine, such as the supervisor and precompiled headers. */
public final class ToolCache {
    /** Another release may be running beside this one, so its tools are not removed at once. */
    private static final Duration KEEP_OTHER_VERSIONS = Duration.ofDays(7);

    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMinutes(10);

    /** Part of every key, so that the folders of a release without seals are not taken for damaged ones. */
    private static final String FORMAT = "sealed";

    private static final Set<PosixFilePermission> READABLE = PosixFilePermissions.fromString("rwxr-xr-x");

    /** Fills an empty folder. */
    public interface ToolBuilder {
        void build(Path folder) throws IOException;
    }

    private final Path root;
    private final Consumer<String> warnings;
    private final Map<String, Object> locks = new ConcurrentHashMap<>();
    private final Map<String, Instant> doneWithoutUntil = new ConcurrentHashMap<>();

    /** @param warnings is told once of each optional tool that is done without */
    public ToolCache(Path root, Consumer<String> warnings) {
        this.root = root;
        this.warnings = warnings;
    }

    /**
     * Returns the folder for these inputs, which appears whole or not at all, and which every user can read. One that
     * is found damaged is built again.
     *
     * @param roomMb the free space without which it is not built, so that it never fills the disk
     */
    public Path folder(String name, List<String> inputs, int roomMb, ToolBuilder builder) {
        Path folder = placeOf(name, inputs);
        synchronized (lockOf(name)) {
            try {
                if (!Files.exists(folder)) {
                    build(name, folder, roomMb, builder);
                } else if (!Seal.isIntact(folder)) {
                    AtomicFiles.removeFolder(folder);
                    build(name, folder, roomMb, builder);
                }
                return folder.toRealPath();
            } catch (IOException e) {
                throw new HostException("cannot write to the cache folder " + root + ": " + IoErrors.cause(e));
            }
        }
    }

    /**
     * Like {@link #folder}, for a tool that only saves time. One that cannot be built is done without for a while.
     *
     * @param title names it in the warning
     */
    public Optional<Path> optionalFolder(
            String name, String title, List<String> inputs, int roomMb, ToolBuilder builder) {
        synchronized (lockOf(name)) {
            if (Instant.now().isBefore(doneWithoutUntil.getOrDefault(name, Instant.MIN))) {
                return Optional.empty();
            }
            try {
                return Optional.of(folder(name, inputs, roomMb, builder));
            } catch (HostException e) {
                if (doneWithoutUntil.put(name, Instant.now().plus(PAUSE_AFTER_FAILURE)) == null) {
                    warnings.accept("going on more slowly, without " + title + ": " + e.getMessage());
                }
                return Optional.empty();
            }
        }
    }

    /** Returns a cache in a folder within this one, for tools that are many and are therefore evicted. */
    public ToolCache section(String name) {
        return new ToolCache(root.resolve(name), warnings);
    }

    /** Returns the folder that holds all the tools, made so that every user can read it. */
    public Optional<Path> readableRoot() {
        try {
            if (!Files.isDirectory(root) || !Files.getPosixFilePermissions(root).containsAll(READABLE)) {
                Files.setPosixFilePermissions(Files.createDirectories(root), READABLE);
            }
            return Optional.of(root.toRealPath());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Returns the folder for these inputs if it is there and intact, and notes that it was used. It never waits. */
    public Optional<Path> find(String name, List<String> inputs) {
        Path folder = placeOf(name, inputs);
        try {
            if (!Seal.isIntact(folder)) {
                return Optional.empty();
            }
            // This fails on a read-only disk, where nothing is evicted either.
            folder.toFile().setLastModified(System.currentTimeMillis());
            return Optional.of(folder.toRealPath());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Lists the tools' folders, unchecked. */
    public List<Path> folders() {
        return Stream.ofNullable(root.toFile().list())
                .flatMap(Stream::of)
                .filter(name -> !name.startsWith(AtomicFiles.DRAFT_PREFIX))
                .map(root::resolve)
                .toList();
    }

    /** Removes the folders that were built or {@linkplain #find found} longest ago, until the others fit. */
    public void evictBeyond(long capacityBytes) {
        record LastUse(Path folder, long at) {}
        List<LastUse> latestFirst = folders().stream()
                .map(folder -> new LastUse(folder, folder.toFile().lastModified()))
                .sorted(Comparator.comparingLong(LastUse::at).reversed())
                .toList();
        long bytes = 0;
        for (LastUse used : latestFirst) {
            try {
                bytes += FileUtils.sizeOf(used.folder().toFile());
                if (bytes > capacityBytes) {
                    AtomicFiles.removeFolder(used.folder());
                }
            } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
                // Another process has evicted it, or the disk is read-only.
            }
        }
    }

    private Path placeOf(String name, List<String> inputs) {
        String key = FORMAT + "\0" + String.join("\0", inputs);
        return root.resolve(name + "-" + UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)));
    }

    private Object lockOf(String name) {
        return locks.computeIfAbsent(name, unused -> new Object());
    }

    /** Reads a resource that is packed beside a class of ours. */
    public static byte[] resource(Class<?> neighbour, String name) {
        try {
            return IOUtils.toByteArray(Objects.requireNonNull(neighbour.getResource(name), name));
        } catch (IOException e) {
            throw new HostException("cannot read " + name, e);
        }
    }

    private void build(String name, Path folder, int roomMb, ToolBuilder builder) throws IOException {
        Files.createDirectories(root);
        removeOld(name + "-*");
        removeOld(AtomicFiles.DRAFT_PREFIX + "*");
        long freeMb = root.toFile().getUsableSpace() >> 20;
        if (freeMb < roomMb) {
            throw new IOException(
                    "it has " + freeMb + " MB of space, and " + roomMb + " MB are needed; make room there");
        }
        AtomicFiles.createFolder(folder, draft -> {
            builder.build(draft);
            try (Stream<Path> paths = Files.walk(draft)) {
                for (Path path : paths.toList()) {
                    Files.setPosixFilePermissions(path, READABLE);
                }
            }
            Seal.write(draft);
        });
    }

    private void removeOld(String glob) throws IOException {
        Instant cutOff = Instant.now().minus(KEEP_OTHER_VERSIONS);
        try (var folders = Files.newDirectoryStream(root, glob)) {
            for (Path folder : folders) {
                // Not Files.getLastModifiedTime, which fails for a draft that another thread has just published.
                if (folder.toFile().lastModified() < cutOff.toEpochMilli()) {
                    AtomicFiles.removeFolder(folder);
                }
            }
        }
    }
}
