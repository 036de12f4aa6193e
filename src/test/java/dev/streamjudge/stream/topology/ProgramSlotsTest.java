package dev.streamjudge.stream.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Events;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class ProgramSlotsTest {
    private static final Duration LONG = Duration.ofHours(1);

    private final ProgramSlots slots = new ProgramSlots(1);
    private final List<String> order = new CopyOnWriteArrayList<>();

    private void queue(String name, Duration yieldsFor) {
        queue(name, () -> slots.take(yieldsFor));
    }

    private void queue(String name, Runnable take) {
        Thread thread = new Thread(() -> {
            take.run();
            order.add(name);
            slots.release();
        });
        thread.start();
        Events.until(name + " to wait", () -> thread.getState() == Thread.State.WAITING);
    }

    @Test
    void liveWorkPassesBulkWorkThatHasNotWaitedItsTime() {
        slots.take(LONG);
        queue("bulk", LONG);
        queue("overdue bulk", Duration.ofNanos(1));
        queue("live 1", Duration.ZERO);
        queue("live 2", Duration.ZERO);
        assertThat(order).isEmpty();

        slots.release();

        Events.until("all", () -> order.size() == 4);
        assertThat(order).containsExactly("overdue bulk", "live 1", "live 2", "bulk");
    }

    @Test
    void earlyGradingComesAfterItsOwnLaneAndBeforeALowerOne() {
        slots.take(Duration.ZERO);
        queue("early bulk", () -> slots.takeSpare(LONG));
        queue("bulk", LONG);
        queue("early live", () -> slots.takeSpare(Duration.ZERO));
        queue("live", Duration.ZERO);
        slots.release();
        Events.until("all", () -> order.size() == 4);
        assertThat(order).containsExactly("live", "early live", "bulk", "early bulk");
    }

    @Test
    void aThreadThatKeepsItsSlotLetsOnlyOverdueWorkIn() {
        slots.take(Duration.ZERO);
        queue("bulk", LONG);
        queue("overdue bulk", Duration.ofNanos(1));

        slots.take(Duration.ZERO);

        assertThat(order).containsExactly("overdue bulk");
        slots.release();
        Events.until("the rest", () -> order.contains("bulk"));
    }
}
