package dev.streamjudge.sandbox;

import dev.streamjudge.io.AtomicFiles;
import dev.streamjudge.io.HostException;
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
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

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

    /** Reads a resource that is packed beside a class of ours. */
    public static byte[] resource(Class<?> neighbour, String name) {
        try {
            return IOUtils.toByteArray(Objects.requireNonNull(neighbour.getResource(name), name));
        } catch (IOException e) {
            throw new HostException("cannot read " + name, e);
        }
    }

    private void build(String name, Path folder, Builder builder) throws IOException {
        Files.createDirectories(root);
        removeOld(name + "-*");
        removeOld(AtomicFiles.DRAFT_PREFIX + "*");
        AtomicFiles.createFolder(folder, draft -> {
            builder.build(draft);
            try (Stream<Path> paths = Files.walk(draft)) {
                for (Path path : paths.toList()) {
                    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
                }
            }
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
