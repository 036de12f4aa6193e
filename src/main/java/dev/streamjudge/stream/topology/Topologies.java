package dev.streamjudge.stream.topology;

import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.judge.Judge;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.Serializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.AutoOffsetReset;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.WallclockTimestampExtractor;

/**
 * The stateless topologies.
 *
 * <p>Sources read bytes and processors parse them, because Kafka's own dead-letter handling can stop the application
 * or loop on a large record. Records are stamped with the time of reading, so that an old or missing timestamp neither
 * fails a source nor lets retention delete a new verdict.
 */
public final class Topologies {
    static final String READ_SUBMISSIONS = "read-submissions";
    static final String ADMIT = "admit";
    static final String CHECK_ANSWER = "check-answer";
    static final String WRITE_VERDICTS = "write-verdicts";
    static final String WRITE_REJECTIONS = "write-rejections";
    static final String WRITE_WORK = "write-work";

    private static final String READ_RESULTS = "read-results";
    private static final String RELAY_RESULTS = "relay-results";
    private static final String READ_WORK = "read-work";
    private static final String TAKE_PROGRAM = "take-program";
    private static final String RUN_PROGRAM = "run-program";
    private static final String WRITE_RESULTS = "write-results";

    private static final Serializer<Outcome> OUTCOMES = (topic, outcome) -> OutcomeJson.write(outcome);

    private Topologies() {}

    /** Grades answers, rejects bad records, and passes programs to the slow lane and its verdicts on. */
    public static Topology fastLane(Topics topics, Judge judge, GradingListener listener) {
        Topology topology = source(new Topology(), READ_SUBMISSIONS, topics.submissions())
                .addProcessor(ADMIT, () -> new AdmitProcessor(judge, listener), READ_SUBMISSIONS)
                .addProcessor(CHECK_ANSWER, () -> new JudgeProcessor(judge, listener), ADMIT)
                .addSink(WRITE_VERDICTS, topics.verdicts(), new StringSerializer(), OUTCOMES, CHECK_ANSWER)
                .addSink(WRITE_REJECTIONS, topics.rejections(), new StringSerializer(), OUTCOMES, ADMIT)
                .addSink(
                        WRITE_WORK,
                        topics.work(),
                        new StringSerializer(),
                        new ByteArraySerializer(),
                        new ShufflingPartitioner(),
                        ADMIT);
        return source(topology, READ_RESULTS, topics.results())
                .addSink(
                        RELAY_RESULTS,
                        topics.verdicts(),
                        new ByteArraySerializer(),
                        new ByteArraySerializer(),
                        READ_RESULTS);
    }

    /**
     * Grades what needs the sandbox. It writes no public topic: its transactions can stay open for minutes, and
     * readers of a partition wait behind an open transaction.
     */
    public static Topology slowLane(Topics topics, Judge judge, GradingListener listener) {
        return source(new Topology(), READ_WORK, topics.work())
                .addProcessor(TAKE_PROGRAM, ReadWorkProcessor::new, READ_WORK)
                .addProcessor(RUN_PROGRAM, () -> new JudgeProcessor(judge, listener), TAKE_PROGRAM)
                .addSink(WRITE_RESULTS, topics.results(), new StringSerializer(), OUTCOMES, RUN_PROGRAM);
    }

    private static Topology source(Topology topology, String name, String topic) {
        return topology.addSource(
                AutoOffsetReset.earliest(),
                name,
                new WallclockTimestampExtractor(),
                new ByteArrayDeserializer(),
                new ByteArrayDeserializer(),
                topic);
    }
}
