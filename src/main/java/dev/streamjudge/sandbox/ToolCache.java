package dev.streamjudge.sandbox;

import dev.streamjudge.io.AtomicFiles;
import dev.streamjudge.io.HostException;
import dev.streamjudge.io.IoErrors;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Folders of things that are built once on a machine, such as the supervisor and precompiled headers. */
public final class ToolCache {
    /** Another release may be running beside this one, so its tools are not removed at once. */
    private static final Duration KEEP_OTHER_VERSIONS = Duration.ofDays(7);

    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofMinutes(10);

    /** Part of every key, so that the folders of a release without seals are not taken for damaged ones. */
    private static final String FORMAT = "sealed";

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
        String key = FORMAT + "\0" + String.join("\0", inputs);
        Path folder = root.resolve(name + "-" + UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)));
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
                    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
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
