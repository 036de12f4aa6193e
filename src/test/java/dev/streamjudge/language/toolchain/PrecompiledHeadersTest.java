package dev.streamjudge.language.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.sandbox.ToolCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which set a program gets, and when one is built. {@link GccTest} has a real compiler use them. */
class PrecompiledHeadersTest {
    /** Writes 10,000 bytes for each include. */
    private static final String COMPILER = "#!/bin/sh\nhead -c $(($(wc -l <$3) * 10000)) /dev/zero >$5\n";

    private static final List<String> FLAGS = List.of("-O2");

    private final List<String> warnings = new ArrayList<>();
    private Path root;
    private Path compiler;
    private PrecompiledHeaders headers;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        root = folder.resolve("cache");
        compiler = GccTest.script(folder.resolve("g++"), COMPILER);
        headers = anotherProcess();
    }

    private PrecompiledHeaders anotherProcess() {
        return new PrecompiledHeaders(new ToolCache(root, warnings::add), 45_000, compiler);
    }

    private static String including(String names) {
        return Stream.of(names.split(" ", -1))
                .map(name -> "#include <" + name + ">\n")
                .collect(Collectors.joining());
    }

    private Optional<Path> headerFor(String names) {
        return headers.headerFor(including(names), FLAGS);
    }

    private Path built(String names) {
        assertThat(headerFor(names)).isEmpty();
        return headerFor(names).orElseThrow();
    }

    @Test
    void aSetIsBuiltAtItsSecondSightingAndTheWholeLibraryAtItsFirst() {
        assertThat(built("set cstdio map")).hasContent(including("map set"));
        assertThat(headerFor("map bits/stdc++.h").orElseThrow()).hasContent(including("bits/stdc++.h"));
    }

    @Test
    void aProgramGetsTheLargestSubsetUntilItsEighthSightingAndNeverASuperset() {
        Path two = built("map set");
        built("map");

        for (int sighting = 1; sighting < 8; sighting++) {
            assertThat(headerFor("list map set")).contains(two);
        }
        assertThat(headerFor("list map set").orElseThrow()).hasContent(including("list map set"));
        assertThat(headerFor("list set")).isEmpty();
    }

    @Test
    void aSetServesOtherProcessesButNoOtherFlagsOrCompiler() throws IOException {
        Path header = built("map");

        assertThat(anotherProcess().headerFor(including("map set"), FLAGS)).contains(header);
        assertThat(anotherProcess().headerFor(including("map set"), List.of("-O1")))
                .isEmpty();
        Files.setLastModifiedTime(compiler, FileTime.fromMillis(0));
        assertThat(anotherProcess().headerFor(including("map set"), FLAGS)).isEmpty();
    }

    @Test
    void theLeastRecentlyUsedSetIsEvicted() throws IOException {
        Path first = built("map set");
        Path second = built("list vector");
        long now = System.currentTimeMillis();
        Files.setLastModifiedTime(first.resolveSibling("."), FileTime.fromMillis(now - 20_000));
        Files.setLastModifiedTime(second.resolveSibling("."), FileTime.fromMillis(now - 10_000));
        headerFor("map set");

        assertThat(built("string")).exists();
        assertThat(first).exists();
        assertThat(second).doesNotExist();
    }

    @Test
    void aDamagedSetIsNotUsedAndIsBuiltAgain() throws IOException {
        Path compiled = Path.of(built("map") + ".gch");
        Files.writeString(compiled, "cut");

        built("map");

        assertThat(compiled).hasSize(10_000);
    }

    @Test
    void aCacheThatCannotBeWrittenGivesOneWarningAndNoHeader() throws IOException {
        Files.writeString(root, "not a folder");

        assertThat(headers.folder()).isEmpty();
        for (int sighting = 0; sighting < 4; sighting++) {
            assertThat(headerFor("map")).isEmpty();
        }
        assertThat(warnings).singleElement().asString().contains("without precompiled standard headers");
    }
}
