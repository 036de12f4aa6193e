package dev.streamjudge.stream.ahead;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Events;
import dev.streamjudge.event.Origin;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class ClaimsTest {
    private static final TopicPartition OWN = new TopicPartition("work", 0);
    private static final TopicPartition OTHER = new TopicPartition("work", 1);

    private final Claims<String> claims = new Claims<>(2);

    private static Origin at(TopicPartition partition, long offset) {
        return new Origin(partition.topic(), partition.partition(), offset);
    }

    @Test
    void aRecordIsClaimedOnceAndOnlyBeforeItsThreadComesToIt() {
        assertThat(claims.begin(at(OWN, 4), Map.of(OWN, 5L))).isEmpty();
        assertThat(claims.claim(at(OWN, 4))).isEmpty();
        assertThat(claims.claim(at(OTHER, 9))).isEmpty();
        CompletableFuture<String> claim = claims.claim(at(OWN, 5)).orElseThrow();
        assertThat(claims.claim(at(OWN, 5))).isEmpty();
        assertThat(claims.begin(at(OWN, 5), Map.of(OWN, 6L))).containsSame(claim);
    }

    @Test
    void claimsThatNobodyWillCollectMakeRoom() {
        claims.begin(at(OWN, 0), Map.of(OWN, 1L, OTHER, 0L));
        assertThat(claims.claim(at(OWN, 1))).isPresent();
        assertThat(claims.claim(at(OTHER, 0))).isPresent();
        assertThat(claims.claim(at(OWN, 7))).isEmpty();
        // Another grader has had the first partition for a while, and keeps the second.
        claims.begin(at(OWN, 6), Map.of(OWN, 7L));
        assertThat(claims.claim(at(OWN, 7))).isPresent();
        assertThat(claims.claim(at(OWN, 8))).isPresent();
    }

    @Test
    void nothingIsLookedForWhileNoThreadIsBusy() throws Exception {
        claims.begin(at(OWN, 0), Map.of(OWN, 1L));
        claims.end();
        FutureTask<Map<TopicPartition, Long>> wanted = new FutureTask<>(claims::awaitBusyPartitions);
        Thread thread = new Thread(wanted);
        thread.start();
        Events.until("the wait", () -> thread.getState() == Thread.State.WAITING || wanted.isDone());
        claims.begin(at(OWN, 1), Map.of(OWN, 2L));
        assertThat(wanted.get()).isEqualTo(Map.of(OWN, 2L));
    }
}
