package dev.streamjudge.stream.lane;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.apache.kafka.streams.processor.api.MockProcessorContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommitPaceTest {
    private static final long MS = 1_000_000;

    private long now;
    private final CommitPace pace = new CommitPace(Duration.ofMillis(100), () -> now);
    private final MockProcessorContext<Void, Void> task = new MockProcessorContext<>();

    @ParameterizedTest
    @CsvSource({"10, 1, 100", "800, 50, 80"})
    void withABacklogMostOfTheTimeGoesToRecords(int commitMs, int recordMs, int recordsPerCommit) {
        pace.committed(commitMs * MS);
        int records = 0;
        for (; !task.committed(); records++) {
            now += recordMs * MS;
            pace.processed(task);
        }
        assertThat(records).isEqualTo(recordsPerCommit);
    }

    @Test
    void theFirstCommitOfABacklogComesASecondAfterItsFirstRecord() {
        now += 5000 * MS;
        pace.processed(task);
        now += 999 * MS;
        pace.processed(task);
        assertThat(task.committed()).isFalse();
        now += MS;
        pace.processed(task);
        assertThat(task.committed()).isTrue();
    }

    @Test
    void withoutABacklogASlowCommitDelaysNoVerdict() {
        pace.committed(800 * MS);
        pace.processed(task);
        now += 99 * MS;
        pace.idle();
        assertThat(task.committed()).isFalse();

        now += MS;
        pace.idle();
        assertThat(task.committed()).isTrue();
    }
}
