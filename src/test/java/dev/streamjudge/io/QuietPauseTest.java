package dev.streamjudge.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class QuietPauseTest {
    private int second;
    private final QuietPause pause = new QuietPause(
            Duration.ofSeconds(2),
            Duration.ofSeconds(10),
            () -> Duration.ofSeconds(second).toNanos());

    private List<Integer> looksUntil(int last) {
        List<Integer> looks = new ArrayList<>();
        while (second < last) {
            second++;
            if (pause.isOver()) {
                looks.add(second);
            }
        }
        return looks;
    }

    @Test
    void thePauseGrowsToItsLimitAndIsShortAgainAfterAChange() {
        assertThat(looksUntil(55)).containsExactly(2, 4, 6, 9, 14, 21, 31, 41, 51);
        pause.reset();
        assertThat(looksUntil(60)).containsExactly(56, 58, 60);
    }
}
