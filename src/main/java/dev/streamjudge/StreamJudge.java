package dev.streamjudge;

import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.language.Languages;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.setup.JudgeFactory;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.cluster.UserSettings;
import dev.streamjudge.stream.lane.LaneSettings;
import dev.streamjudge.stream.lane.StartingPoint;
import dev.streamjudge.stream.topology.FastLane;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.Topics;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.Topology;
import org.jspecify.annotations.Nullable;

/**
 * The judge inside your own application. This class and the package {@code dev.streamjudge.event} are the public API;
 * all else is internal, and changes without notice.
 */
public final class StreamJudge implements AutoCloseable {
    /** An application starts only two lanes, so its fast lane must send work to no other. */
    private static final FastLane FAST = new FastLane(List.of(Lanes.SLOW));

    private final Map<String, String> kafkaSettings;
    private final Topics topics;
    private final Judge judge;

    /**
     * Makes a judge of the built-in problems, with the default grading settings. It connects to nothing yet.
     *
     * @param kafkaSettings {@code bootstrap.servers}, and any other client properties
     * @param topicPrefix the start of all topic names and application ids; may be empty
     * @throws IllegalArgumentException with the name of a setting that would break the guarantees
     */
    public StreamJudge(Map<String, String> kafkaSettings, String topicPrefix) {
        this.kafkaSettings = UserSettings.checked(Map.copyOf(kafkaSettings));
        this.topics = new Topics(topicPrefix);
        this.judge = new JudgeFactory(Sandbox.bubblewrap(), Languages.builtIn())
                .newJudge(JudgeFactory.builtInProblems(), JudgeSettings.DEFAULT, JudgementCache.NONE);
    }

    /** Creates the missing topics, and throws if the lanes have lost their offsets and would grade history again. */
    public void prepareTopics() {
        prepare(null);
    }

    /**
     * Creates the missing topics, and says where lanes without offsets begin. It never moves a lane that has some.
     *
     * @param startFrom {@code ungraded}, {@code latest} or {@code earliest}, as for {@code serve --start-from}
     * @throws IllegalArgumentException for any other word
     */
    public void prepareTopics(String startFrom) {
        prepare(Stream.of(StartingPoint.From.values())
                .filter(from -> from.name().equalsIgnoreCase(startFrom))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "startFrom is ungraded, latest or earliest, and not " + startFrom)));
    }

    private void prepare(StartingPoint.@Nullable From startFrom) {
        String server = kafkaSettings.getOrDefault(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, "");
        try (Cluster cluster = new Cluster(server, kafkaSettings, topics)) {
            TopicSetup.createMissing(cluster, TopicSetup.Partitions.forService(1));
            new StartingPoint(cluster).settle(startFrom);
        }
    }

    /** Returns the topology that grades answers, rejects bad records and routes programs. */
    public Topology fastTopology() {
        return FAST.topology(topics, judge, GradingListener.NONE);
    }

    /** Returns the topology that runs programs. */
    public Topology slowTopology() {
        return Lanes.SLOW.topology(topics, judge, GradingListener.NONE);
    }

    /**
     * Returns the fast topology with the settings that its guarantees rest on, for you to start and close.
     *
     * @param workerName the same at every start, and unique among the live graders
     */
    public KafkaStreams newFastLane(String workerName, int threads) {
        return LaneSettings.application(
                fastTopology(), LaneSettings.of(FAST, topics, kafkaSettings), workerName, threads);
    }

    /**
     * Like {@link #newFastLane}, for the slow topology.
     *
     * @throws IllegalStateException with the cause and its cure, if the sandbox cannot start on this host
     */
    public KafkaStreams newSlowLane(String workerName, int threads) {
        judge.sandboxObstacle().ifPresent(obstacle -> {
            throw new IllegalStateException(obstacle);
        });
        return LaneSettings.application(
                slowTopology(), LaneSettings.of(Lanes.SLOW, topics, kafkaSettings), workerName, threads);
    }

    /** Ends the sandboxes and their compilers. Close the lanes first. */
    @Override
    public void close() {
        judge.cancel();
    }
}
