package dev.streamjudge.broker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemporaryFolderTest {
    private static Path leftBehind(Path folder) throws IOException {
        Files.createFile(Files.createDirectory(folder).resolve(".streamjudge-in-use"));
        return folder;
    }

    @Test
    void onlyAbandonedFoldersOfOursAreRemoved(@TempDir Path root) throws IOException {
        Path abandoned = leftBehind(root.resolve("streamjudge-1"));
        Path release = Files.createDirectory(root.resolve("streamjudge-0.1.0"));
        Path saved = leftBehind(root.resolve("saved"));
        Path link = Files.createSymbolicLink(root.resolve("streamjudge-2"), saved);
        Files.createSymbolicLink(abandoned.resolve("way-out"), saved);

        try (TemporaryFolder first = new TemporaryFolder(root);
                TemporaryFolder second = new TemporaryFolder(root)) {
            assertThat(first.path()).isDirectory();
            assertThat(second.path()).isDirectory();
        }

        try (var left = Files.list(root)) {
            assertThat(left).containsExactlyInAnyOrder(release, saved, link);
        }
        assertThat(saved).isNotEmptyDirectory();
    }
}
