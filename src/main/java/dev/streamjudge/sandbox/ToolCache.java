package dev.streamjudge.sandbox;

import dev.streamjudge.io.HostException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Folders of things that are built once on a machine, such as the supervisor and precompiled headers. */
public final class ToolCache {
    /** Another release may be running beside this one, so its tools are not removed at once. */
    private static final Duration KEEP_OTHER_VERSIONS = Duration.ofDays(7);

    /** Fills an empty folder. */
    public interface Builder {
        void build(Path folder) throws IOException;
    }

    private final Path root;
    private final Map<String, Object> locks = new ConcurrentHashMap<>();

    public ToolCache(Path root) {
        this.root = root;
    }

    /** Returns the folder for these inputs, which appears whole or not at all, and which every user can read. */
    public Path folder(String name, List<String> inputs, Builder builder) {
        UUID version = UUID.nameUUIDFromBytes(String.join("\0", inputs).getBytes(StandardCharsets.UTF_8));
        Path folder = root.resolve(name + "-" + version);
        synchronized (locks.computeIfAbsent(name, unused -> new Object())) {
            try {
                if (!Files.isDirectory(folder)) {
                    build(name, folder, builder);
                }
                return folder.toRealPath();
            } catch (IOException e) {
                throw new HostException("cannot prepare " + folder, e);
            }
        }
    }

    /** Reads a file that is packed beside a class of ours. */
    public static byte[] resource(Class<?> neighbour, String name) {
        try (InputStream in = neighbour.getResourceAsStream(name)) {
            if (in == null) {
                throw new HostException(name + " is missing from the build");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new HostException("cannot read " + name, e);
        }
    }

    private void build(String name, Path folder, Builder builder) throws IOException {
        Files.createDirectories(root);
        removeOldVersions(name);
        Path draft = Files.createTempDirectory(root, name + "-draft");
        try {
            builder.build(draft);
            for (Path path : tree(draft)) {
                Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
            }
            Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // Another process may have been quicker.
            if (!Files.isDirectory(folder)) {
                throw e;
            }
        } finally {
            remove(draft);
        }
    }

    private void removeOldVersions(String name) throws IOException {
        Instant cutOff = Instant.now().minus(KEEP_OTHER_VERSIONS);
        try (var versions = Files.newDirectoryStream(root, name + "-*")) {
            for (Path version : versions) {
                if (Files.getLastModifiedTime(version).toInstant().isBefore(cutOff)) {
                    // Renamed first, so that nobody finds half of it.
                    remove(Files.move(version, root.resolve(name + "-old" + UUID.randomUUID())));
                }
            }
        }
    }

    private static void remove(Path folder) throws IOException {
        if (Files.exists(folder)) {
            for (Path path : tree(folder)) {
                Files.deleteIfExists(path);
            }
        }
    }

    private static List<Path> tree(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.sorted(Comparator.reverseOrder()).toList();
        }
    }
}
