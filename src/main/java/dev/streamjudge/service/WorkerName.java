package dev.streamjudge.service;

import dev.streamjudge.sandbox.CacheFolders;
import dev.streamjudge.sandbox.Host;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * The name of a grader that was given none: the host's, and the lowest number that no other grader of this user on
 * this host holds. So a grader that is restarted gets its name back.
 */
record WorkerName(String name, FileChannel lock) implements AutoCloseable {
    static WorkerName take() throws IOException {
        Path folder = Files.createDirectories(CacheFolders.forUser().resolve("workers"));
        String host = host() + (Host.userId() == 0 ? "" : "-" + Host.userId());
        for (int number = 1; ; number++) {
            String name = host + "-" + number;
            FileChannel lock =
                    FileChannel.open(folder.resolve(name), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() != null) {
                return new WorkerName(name, lock);
            }
            lock.close();
        }
    }

    private static String host() throws IOException {
        // Asking the resolver fails on a host that does not know its own name.
        Path known = Path.of("/proc/sys/kernel/hostname");
        String name = Files.exists(known)
                ? Files.readString(known).strip()
                : InetAddress.getLocalHost().getHostName();
        return name.replaceAll("[^\\w.-]", "_");
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
