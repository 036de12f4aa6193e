package dev.streamjudge;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.language.Languages;
import dev.streamjudge.problem.DefaultLimits;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.version.DerivedUse;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.setup.JudgeFactory;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.OptionalTopics;
import dev.streamjudge.stream.cluster.Patience;
import dev.streamjudge.stream.cluster.TopicSetup;
import dev.streamjudge.stream.cluster.UserSettings;
import dev.streamjudge.stream.lane.LaneSettings;
import dev.streamjudge.stream.lane.StartingPoint;
import dev.streamjudge.stream.publish.PublishedProblems;
import dev.streamjudge.stream.topology.GradingContext;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lane;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.ProgramSlots;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.Topology;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The judge inside your own application. This class and the package {@code dev.streamjudge.event} are the public API;
 * all else is internal, and changes without notice.
 */
public final class StreamJudge implements AutoCloseable {

    private final Map<String, String> kafkaSettings;
    private final Topics topics;
    private final Judge judge;
    private final PublishedProblems published;
    private volatile @Nullable Cluster following;

    /**
     * Makes a judge of the built-in problems, with the default grading settings. It connects to nothing yet.
     *
     * @param kafkaSettings {@code bootstrap.servers}, and any other client properties
     * @param topicPrefix the start of all topic names and application ids; may be empty
     * @throws IllegalArgumentException with the name of a setting that would break the guarantees
     */
    public StreamJudge(Map<String, String> kafkaSettings, String topicPrefix) {
        this(
                kafkaSettings,
                topicPrefix,
                new JudgeFactory(Sandbox.bubblewrap(), Languages.builtIn())
                        .newJudge(JudgeFactory.builtInProblems(), JudgeSettings.DEFAULT, JudgementCache.NONE));
    }

    private StreamJudge(Map<String, String> kafkaSettings, String topicPrefix, Judge judge) {
        this.kafkaSettings = UserSettings.checked(Map.copyOf(kafkaSettings));
        // Without the bulk topic: an application starts only two lanes, so its fast lane must send work to no other.
        this.topics = new Topics(topicPrefix);
        this.judge = judge;
        this.published = new PublishedProblems(this::following, judge.known());
    }

    /** Begins a judge with other problems or settings than the default ones. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Grades a submission on this thread, without Kafka. Several threads may call it at once.
     *
     * @throws BadSubmissionException where a lane would reject it
     */
    public Judgement grade(Submission submission) throws BadSubmissionException {
        // As an event, it meets the limits and the rules for the paths of its files.
        return judge.judge(judge.admit(SubmissionJson.read(SubmissionJson.write(submission), null, null)));
    }

    /** Only the thread that reads the published problems calls this. */
    private Cluster following() {
        if (following == null) {
            following = new Cluster(
                    server(),
                    kafkaSettings,
                    topics,
                    Patience.endless(LoggerFactory.getLogger(StreamJudge.class)::warn));
        }
        return following;
    }

    private String server() {
        return kafkaSettings.getOrDefault(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, "");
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
        prepare(named(StartingPoint.From.values(), "startFrom", startFrom));
    }

    private void prepare(StartingPoint.@Nullable From startFrom) {
        try (Cluster cluster = new Cluster(server(), kafkaSettings, topics)) {
            TopicSetup.createMissing(cluster, TopicSetup.Partitions.forService(1));
            OptionalTopics.findBulkWork(cluster);
            new StartingPoint(cluster).settle(startFrom);
        }
    }

    /** Returns the topology that grades answers, rejects bad records and routes programs. */
    public Topology fastTopology() {
        return Lanes.FAST.topology(topics, new GradingContext(judge, GradingListener.NONE));
    }

    /** Returns the topology that runs programs. */
    public Topology slowTopology() {
        return Lanes.SLOW.topology(topics, new GradingContext(judge, GradingListener.NONE));
    }

    /**
     * Returns the fast topology with the settings that its guarantees rest on, for you to start and close.
     *
     * @param workerName the same at every start, and unique among the live graders
     */
    public KafkaStreams newFastLane(String workerName, int threads) {
        return application(Lanes.FAST, workerName, threads);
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
        return application(Lanes.SLOW, workerName, threads);
    }

    private KafkaStreams application(Lane lane, String workerName, int threads) {
        GradingContext context = new GradingContext(judge, GradingListener.NONE, ProgramSlots.unlimited(), published);
        return LaneSettings.application(
                lane.topology(topics, context), LaneSettings.of(lane, topics, kafkaSettings), workerName, threads);
    }

    /** Ends the sandboxes and their compilers. Close the lanes first. */
    @Override
    public void close() {
        judge.cancel();
        published.close();
        if (following != null) {
            following.close();
        }
    }

    /** The options of {@code serve} that concern grading. What is not set has the default that it has there. */
    public static final class Builder {
        private final List<Path> folders = new ArrayList<>();
        private final List<String> aliases = new ArrayList<>();
        private Map<String, String> kafkaSettings = Map.of();
        private String topicPrefix = "";
        private boolean builtIn = true;
        private @Nullable Path languages;
        private DefaultLimits limits = DefaultLimits.NONE;
        private JudgeSettings settings = JudgeSettings.DEFAULT;

        private Builder() {}

        /** Sets {@code bootstrap.servers} and any other client properties, which only the lanes need. */
        public Builder kafka(Map<String, String> settings) {
            kafkaSettings = Map.copyOf(settings);
            return this;
        }

        public Builder topicPrefix(String prefix) {
            topicPrefix = prefix;
            return this;
        }

        /** Adds the problems in these folders or zips. */
        public Builder problems(Path... paths) {
            folders.addAll(List.of(paths));
            return this;
        }

        /** Takes a problem's old id for its new one. */
        public Builder alias(String oldId, String newId) {
            aliases.add(oldId + "=" + newId);
            return this;
        }

        public Builder builtInProblems(boolean offered) {
            builtIn = offered;
            return this;
        }

        /** Adds the languages of a YAML file, or changes built-in ones. */
        public Builder languages(Path file) {
            languages = file;
            return this;
        }

        /** Sets the time for each test, for problems that state none. */
        public Builder timeLimit(Duration limit) {
            limits = limits.withSeconds(limit.toMillis() / 1000.0);
            return this;
        }

        /** Sets the memory for each test, for problems that state none. */
        public Builder memoryLimitMb(int megabytes) {
            limits = limits.withMegabytes(megabytes);
            return this;
        }

        public Builder timeFactor(double factor) {
            settings = settings.withTimeFactor(factor);
            return this;
        }

        public Builder testSeed(long seed) {
            settings = settings.withTestSeed(seed);
            return this;
        }

        /** Takes {@code public}, {@code full} or {@code none}. */
        public Builder feedback(String level) {
            settings = settings.withFeedback(named(Feedback.values(), "feedback", level));
            return this;
        }

        /** Takes {@code doubt}, {@code strict} or {@code off}. */
        public Builder derivedTests(String use) {
            settings = settings.withDerived(named(DerivedUse.values(), "derivedTests", use));
            return this;
        }

        public Builder allTests(boolean wanted) {
            settings = settings.withAllTests(wanted);
            return this;
        }

        public Builder freshProcesses(boolean wanted) {
            settings = settings.withFreshProcesses(wanted);
            return this;
        }

        public Builder customInput(boolean taken) {
            settings = settings.withCustomInput(taken);
            return this;
        }

        /**
         * Makes the judge. It connects to nothing yet.
         *
         * @throws IOException if a folder holds no problem, or the file of languages cannot be read
         */
        public StreamJudge build() throws IOException {
            Languages known = languages == null ? Languages.builtIn() : Languages.including(languages);
            JudgeFactory factory = new JudgeFactory(Sandbox.bubblewrap(), known, limits);
            Problems problems =
                    JudgeFactory.offering(builtIn, factory.problemsIn(folders), ProblemIds.renames(aliases));
            return new StreamJudge(
                    kafkaSettings, topicPrefix, factory.newJudge(problems, settings, JudgementCache.NONE));
        }
    }

    private static <E extends Enum<E>> E named(E[] values, String setting, String word) {
        List<String> words = Stream.of(values)
                .map(value -> value.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = words.indexOf(word.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new IllegalArgumentException(setting + " is " + String.join(", ", words.subList(0, words.size() - 1))
                    + " or " + words.get(words.size() - 1) + ", and not " + word);
        }
        return values[index];
    }
}
