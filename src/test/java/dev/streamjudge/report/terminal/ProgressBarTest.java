package dev.streamjudge.report.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();
    private Duration now = Duration.ZERO;

    private ProgressBar bar(Terminal terminal) {
        return new ProgressBar(new PrintStream(written, false, StandardCharsets.UTF_8), terminal, () -> now.toNanos());
    }

    private String take() {
        String text = written.toString(StandardCharsets.UTF_8);
        written.reset();
        return text;
    }

    @Test
    void estimatesFromThePaceSinceTheFirstResult() {
        ProgressBar bar = bar(new Terminal(true, false, 80));
        bar.update(0, OptionalLong.empty());
        assertThat(take()).isEqualTo("\r0 done\033[K");
        now = Duration.ofSeconds(500);
        bar.update(1, OptionalLong.of(1200));
        assertThat(take()).endsWith("] 1/1,200\033[K");
        now = now.plusSeconds(299);
        bar.update(300, OptionalLong.of(1200));
        assertThat(take()).isEqualTo("\r[######------------------] 300/1,200, about 15 min left\033[K");
    }

    @Test
    void drawsSeldomWithinTheWidthAndClearsOnce() {
        ProgressBar bar = bar(new Terminal(true, false, 11));
        for (int done = 0; done < 1000; done++) {
            bar.update(done, OptionalLong.of(1000));
        }
        bar.clear();
        bar.clear();
        assertThat(take()).isEqualTo("\r[------...\033[K\r\033[K");
    }

    @Test
    void isSilentOnAPipe() {
        ProgressBar bar = bar(Terminal.PLAIN);
        bar.update(1, OptionalLong.of(2));
        bar.clear();
        assertThat(take()).isEmpty();
    }
}
