package dev.streamjudge.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.VerdictCode;
import org.junit.jupiter.api.Test;

class BestVerdictsTest {
    @Test
    void ranksEveryVerdict() {
        assertThat(VerdictCode.values()).extracting(Enum::name).isSubsetOf(BestVerdicts.BEST_FIRST);
    }
}
