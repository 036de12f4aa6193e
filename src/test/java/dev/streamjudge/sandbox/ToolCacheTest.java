package dev.streamjudge.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.io.HostException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolCacheTest {
    private final List<String> warnings = new ArrayList<>();
    private Path root;
    private ToolCache cache;
    private int builds;

    @BeforeEach
    void open(@TempDir Path root) {
        this.root = root;
        cache = new ToolCache(root, warnings::add);
    }

    private void build(Path folder) throws IOException {
        builds++;
        Files.writeString(folder.resolve("tool"), "whole");
    }

    private Path tool() {
        return cache.folder("tool", List.of("1"), 1, this::build).resolve("tool");
    }

    @Test
    void aToolIsBuiltOnceAndAgainAfterAnyDamage() throws IOException {
        List<IOConsumer<Path>> damages = List.of(
                tool -> Files.writeString(tool, ""),
                tool -> Files.setLastModifiedTime(Files.write(tool, new byte[5]), FileTime.fromMillis(0)),
                tool -> Files.setPosixFilePermissions(tool, PosixFilePermissions.fromString("rw-r--r--")),
                Files::delete,
                tool -> FileUtils.cleanDirectory(tool.getParent().toFile()),
                tool -> FileUtils.deleteDirectory(tool.getParent().getParent().toFile()));

        for (IOConsumer<Path> damage : damages) {
            damage.accept(tool());
            assertThat(tool()).hasContent("whole").isExecutable();
        }

        assertThat(builds).isEqualTo(1 + damages.size());
    }

    @Test
    void aToolWithoutRoomIsNotBuilt() {
        assertThatThrownBy(() -> cache.folder("tool", List.of(), Integer.MAX_VALUE, this::build))
                .isInstanceOf(HostException.class)
                .hasMessageContainingAll(root.toString(), "MB of space");
        assertThat(builds).isZero();
    }

    @Test
    void anOptionalToolThatFailsIsDoneWithoutAndLeavesNothing() {
        for (int i = 0; i < 2; i++) {
            assertThat(cache.optionalFolder("tool", "a tool", List.of(), 1, folder -> {
                        build(folder);
                        throw new IOException("Disk quota exceeded");
                    }))
                    .isEmpty();
        }

        assertThat(builds).isOne();
        assertThat(warnings).singleElement().asString().contains("without a tool", root.toString(), "quota");
        assertThat(root).isEmptyDirectory();
    }
}
