package dev.streamjudge.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrowserTest {
    @Test
    void aSnapIsToldByItsLinkOrItsScript(@TempDir Path bin) throws IOException {
        Path link = Files.createSymbolicLink(bin.resolve("chromium"), Files.createFile(bin.resolve("snap")));
        Path ubuntu = Files.writeString(bin.resolve("chromium-browser"), "#!/bin/sh\nexec /snap/bin/chromium\n");
        Path debian = Files.writeString(bin.resolve("debian"), "#!/bin/sh\nexec /usr/lib/chromium/chromium\n");

        assertThat(Browser.isSnap(link)).isTrue();
        assertThat(Browser.isSnap(ubuntu)).isTrue();
        assertThat(Browser.isSnap(debian)).isFalse();
    }
}
