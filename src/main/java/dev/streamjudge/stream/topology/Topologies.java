package dev.streamjudge.stream.topology;

import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.streams.AutoOffsetReset;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.WallclockTimestampExtractor;

/**
 * The stateless topologies that grade.
 *
 * <pre>{@code
 * fast lane    submissions -> admit -> check-answer -> verdicts
 *                                   -> rejections
 *                                   -> work, work-bulk
 *              results -> check-result -> verdicts
 *                                      -> admit-again, and on as from admit
 * slow lane    work -> take-program -> run-program -> results
 * bulk lane    work-bulk -> take-program -> run-program -> results
 *                                        -> run-replay -> replays
 * }</pre>
 *
 * <p>Graders of different releases share tasks by their numbers, so the sub-topologies must keep their order.
 *
 * <p>Sources read bytes and processors parse them, because Kafka's own dead-letter handling can stop the application
 * or loop on a large record. They write bytes too, to see that each record fits its topic. Records are stamped with
 * the time of reading, so that an old or missing timestamp neither fails a source nor lets retention delete a new
 * verdict.
 */
final class Topologies {
    static final String ADMIT = "admit";
    static final String RELAY_RESULTS = "relay-results";
    static final String CHECK_ANSWER = "check-answer";
    static final String RUN_PROGRAM = "run-program";
    static final String RUN_REPLAY = "run-replay";
    static final String WRITE_REJECTIONS = "write-rejections";

    private static final String READ_SUBMISSIONS = "read-submissions";

    private static final String WRITE_VERDICTS = "write-verdicts";
    private static final String READ_RESULTS = "read-results";
    private static final String CHECK_RESULT = "check-result";

    private static final String READ_WORK = "read-work";
    private static final String TAKE_PROGRAM = "take-program";

    private static final String WRITE_RESULTS = "write-results";

    private static final ByteArraySerializer BYTES = new ByteArraySerializer();

    private Topologies() {}

    /** Grades answers, rejects bad records, sends programs to the slow lanes, and relays their verdicts. */
    static Topology fastLane(Topics topics, GradingContext context) {
        Topology topology = source(new Topology(), READ_SUBMISSIONS, topics.submissions());
        source(topology, READ_RESULTS, topics.results())
                .addProcessor(CHECK_RESULT, () -> new CheckResultProcessor(topics), READ_RESULTS)
                .addSink(RELAY_RESULTS, topics.verdicts(), BYTES, BYTES, CHECK_RESULT);
        for (Admission admission : Admission.values()) {
            String admit = admission.step(ADMIT);
            String check = admission.step(CHECK_ANSWER);
            String parent = admission == Admission.FIRST ? READ_SUBMISSIONS : CHECK_RESULT;
            topology.addProcessor(admit, () -> new AdmitProcessor(admission, topics, context), parent)
                    .addProcessor(check, () -> new JudgeProcessor(context, topics.verdicts()), admit)
                    .addSink(admission.step(WRITE_VERDICTS), topics.verdicts(), BYTES, BYTES, check)
                    .addSink(admission.step(WRITE_REJECTIONS), topics.rejections(), BYTES, BYTES, admit);
            for (SlowLane slow : topics.slowLanes()) {
                String sink = admission.step(writeWork(slow));
                topology.addSink(sink, topics.work(slow), BYTES, BYTES, new ShufflingPartitioner(), admit);
            }
        }
        return topology;
    }

    /**
     * Grades what needs the sandbox. It writes no public topic: its transactions can stay open for minutes, and
     * readers of a partition wait behind an open transaction.
     */
    static Topology slowLane(SlowLane lane, Topics topics, GradingContext context) {
        boolean takesReplays = lane.equals(Lanes.BULK) && topics.has(OptionalTopic.REPLAYS);
        Topology topology = source(new Topology(), READ_WORK, topics.work(lane))
                .addProcessor(TAKE_PROGRAM, () -> new ReadWorkProcessor(lane, context, takesReplays), READ_WORK)
                .addProcessor(RUN_PROGRAM, () -> new JudgeProcessor(context, topics.results()), TAKE_PROGRAM)
                .addSink(WRITE_RESULTS, topics.results(), BYTES, BYTES, RUN_PROGRAM);
        if (takesReplays) {
            // Nobody hears of these: they are no submissions, and have neither progress nor a place in the metrics.
            GradingContext unheard = new GradingContext(context.judge(), GradingListener.NONE);
            String replays = topics.nameOf(OptionalTopic.REPLAYS);
            topology.addProcessor(RUN_REPLAY, () -> new JudgeProcessor(unheard, replays), TAKE_PROGRAM)
                    .addSink("write-replays", replays, BYTES, BYTES, RUN_REPLAY);
        }
        return topology;
    }

    /** Names the fast lane's sink for a slow lane's work. */
    static String writeWork(SlowLane lane) {
        return "write-" + lane.topic();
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
