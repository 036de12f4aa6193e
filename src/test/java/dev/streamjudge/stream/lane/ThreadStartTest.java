package dev.streamjudge.stream.lane;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.consumer.MockConsumer;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class ThreadStartTest {
    private static final TopicPartition FIRST = new TopicPartition("work", 0);
    private static final TopicPartition SECOND = new TopicPartition("work", 1);

    @Test
    void onlyTheFirstFetchWaitsUntilAllPartitionsAreResumed() {
        ThreadStart start = new ThreadStart(new CountDownLatch(1));
        try (MockConsumer<byte[], byte[]> consumer = new MockConsumer<>("earliest")) {
            assertThat(start.mayPoll(consumer)).as("to join").isTrue();
            consumer.assign(List.of(FIRST, SECOND));
            consumer.pause(List.of(FIRST, SECOND));
            assertThat(start.mayPoll(consumer)).as("with nothing to fetch").isTrue();
            consumer.resume(List.of(FIRST));
            assertThat(start.mayPoll(consumer)).isFalse();
            consumer.resume(List.of(SECOND));
            assertThat(start.mayPoll(consumer)).isTrue();
            consumer.pause(List.of(FIRST));
            assertThat(start.mayPoll(consumer)).isTrue();
        }
    }
}
