package dev.streamjudge.sandbox;

import dev.streamjudge.io.HostException;
import dev.streamjudge.io.TemporarySpace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Where this user keeps what can be made again. */
public final class CacheFolders {
    private static final String NAME = "streamjudge";

    private CacheFolders() {}

    /** Returns the cache folder, which is made if it is new. */
    public static Path forUser() {
        return firstUsable(false);
    }

    /** Like {@link #forUser}, but root gets one that the sandbox's unprivileged user can reach. */
    public static Path forTools() {
        return firstUsable(Host.userId() == 0).resolve("tools");
    }

    private static Path firstUsable(boolean systemWide) {
        List<Path> candidates = new ArrayList<>();
        String chosen = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        if (systemWide) {
            candidates.add(Path.of("/var/cache", NAME));
        }
        if (chosen.startsWith("/")) {
            candidates.add(Path.of(chosen, NAME));
        }
        if (home.startsWith("/")) {
            candidates.add(Path.of(home, ".cache", NAME));
        }
        candidates.add(TemporarySpace.folder().resolve(NAME + "-cache-" + Host.userId()));
        return candidates.stream()
                .filter(CacheFolders::isOurs)
                .findFirst()
                .orElseThrow(() -> new HostException(
                        "none of " + candidates + " can be the cache folder; set XDG_CACHE_HOME to one of your own"));
    }

    /** Programs in the folder get executed, so it must not belong to another user. */
    private static boolean isOurs(Path folder) {
        try {
            Files.createDirectories(folder);
            return Files.isWritable(folder)
                    && ((Number) Files.getAttribute(folder, "unix:uid", LinkOption.NOFOLLOW_LINKS)).longValue()
                            == Host.userId();
        } catch (IOException e) {
            return false;
        }
    }
}
