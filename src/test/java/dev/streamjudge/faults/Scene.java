package dev.streamjudge.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.site.Receiver;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.TopicWatch;
import dev.streamjudge.stream.topology.OptionalTopic;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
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

    List<Fault> faults(Cluster cluster, Editions editions);

    /** Returns the processes that should be running now. */
    List<Cli.Run> processes();

    /** Starts a command of the operator's on this installation. */
    Cli.Run command(Object... arguments) throws IOException;

    /** Returns the receiver of the graders' webhook, if they have one. */
    default Optional<Receiver> receiver() {
        return Optional.empty();
    }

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

    static List<String> topicsOf(Cluster cluster) {
        Topics topics = cluster.topics();
        return Stream.concat(
                        topics.all().stream(), Stream.of(OptionalTopic.values()).map(topics::nameOf))
                .distinct()
                .toList();
    }

    static Fault addPartition(Cluster cluster) {
        return new Fault("add a partition", random -> {
            List<String> topics = topicsOf(cluster);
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
