package dev.streamjudge.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.TopicWatch;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.common.errors.InvalidPartitionsException;

/** An installation of real processes, and the faults that it can suffer. */
interface Scene extends AutoCloseable {
    /** Does some harm, and then what an operator or a supervisor would do about it. */
    interface Harm {
        void inflict(Random random) throws IOException;
    }

    record Fault(String name, Harm harm) {}

    String bootstrapServer();

    List<Fault> faults(Cluster cluster);

    /** Returns the processes that should be running now. */
    List<Cli.Run> processes();

    /** Runs {@code streamjudge audit}. */
    Cli.Run audit() throws IOException;

    @Override
    void close();

    static void sleep(Random random, Duration longest) {
        LockSupport.parkNanos(random.nextLong(longest.toNanos()));
    }

    static void pause(Cli.Run run, Random random, Duration longest) throws IOException {
        signal(run, "STOP");
        sleep(random, longest);
        signal(run, "CONT");
    }

    private static void signal(Cli.Run run, String name) throws IOException {
        Process kill = new ProcessBuilder(
                        "bash", "-c", "kill -" + name + " " + run.process().pid())
                .start();
        assertThat(kill.onExit().join().exitValue()).as(run.err()).isZero();
    }

    static Fault addPartition(Cluster cluster) {
        return new Fault("add a partition", random -> {
            List<String> topics = cluster.topics().all();
            String topic = topics.get(random.nextInt(topics.size()));
            int wanted = cluster.insist(() -> TopicWatch.partitionsNow(cluster, List.of(topic)))
                            .size()
                    + 1;
            var added = cluster.admin().createPartitions(Map.of(topic, NewPartitions.increaseTo(wanted)));
            try {
                Cluster.await("cannot add a partition to " + topic, added.all());
            } catch (ClusterException e) {
                // The client repeats a request whose answer was lost.
                assertThat(e).hasCauseInstanceOf(InvalidPartitionsException.class);
            }
        });
    }
}
