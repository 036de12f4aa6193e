package dev.streamjudge.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.lane.LaneSettings;
import dev.streamjudge.stream.topology.GradingContext;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.Topics;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;

/** The fast lane against a topology that copies the same records, with the same settings, thread and broker. */
final class AnswerBench {
    private static final int ANSWERS = 1_000_000;
    private static final int ROUNDS = 3;

    private AnswerBench() {}

    static void againstCopying() throws Exception {
        assertThat(Runtime.getRuntime().maxMemory()).as("the heap").isLessThanOrEqualTo(512L << 20);
        SmallAnswers answers = new SmallAnswers();
        try (Resources resources = new Resources()) {
            Cluster cluster = new ClusterLocation.Temporary(new Topics("")).open(resources, 1);
            Map<String, String> server = Map.of("bootstrap.servers", cluster.bootstrapServer());
            Admin admin = resources.add(() -> Admin.create(Map.copyOf(server)));
            SubmissionSender sender = resources.add(() -> new SubmissionSender(cluster));
            for (int number = 0; number < ANSWERS; number++) {
                Submission answer = answers.get(number);
                var unused = sender.send(answer.problem(), SubmissionJson.write(answer), Map.of());
            }
            sender.flush();

            Judge judge = Judges.shared(JudgeSettings.DEFAULT);
            double[][] seconds = new double[2][ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                Topology grading = Lanes.FAST.topology(new Topics(""), new GradingContext(judge, GradingListener.NONE));
                Properties grade = LaneSettings.of(Lanes.FAST, new Topics("grade" + round), server);
                seconds[0][round] = drain(LaneSettings.application(grading, grade, "bench", 1), grade, admin);
                Properties copy = LaneSettings.of(Lanes.FAST, new Topics("copy" + round), server);
                seconds[1][round] = drain(new KafkaStreams(BareKafka.copying(), copy), copy, admin);
            }
            Figures.compared(
                    "1,000,000 answers, against copying them",
                    ANSWERS / Figures.median(seconds[0]),
                    ANSWERS / Figures.median(seconds[1]),
                    "a second");
        }
    }

    private static double drain(KafkaStreams streams, Properties settings, Admin admin) throws Exception {
        String group = settings.getProperty(StreamsConfig.APPLICATION_ID_CONFIG);
        try (streams) {
            streams.start();
            Events.until("the start", () -> streams.state() == KafkaStreams.State.RUNNING);
            return Figures.seconds(() -> {
                while (admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata().get().values().stream()
                                .mapToLong(OffsetAndMetadata::offset)
                                .sum()
                        < ANSWERS) {
                    assertThat(streams.state().isRunningOrRebalancing()).isTrue();
                    Thread.sleep(50);
                }
            });
        }
    }
}
