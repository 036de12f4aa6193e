package dev.streamjudge.stream.topology;

import dev.streamjudge.event.Submission;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The names of one installation's topics, and the lanes between them. Installations on one cluster differ in their prefix.
 *
 * @param usable the optional topics that exist, and that this process may use
 */
public record Topics(String prefix, Set<OptionalTopic> usable) {

    public static final int MAX_PREFIX = 150;

    public Topics {
        if (prefix.length() > MAX_PREFIX || !prefix.matches("[A-Za-z0-9._-]*")) {
            throw new IllegalArgumentException(
                    "a topic prefix is up to " + MAX_PREFIX + " letters, digits, dots, _ and -");
        }
    }

    public Topics(String prefix) {
        this(prefix, Set.of());
    }

    public String submissions() {
        return prefix + "submissions";
    }

    public String verdicts() {
        return prefix + "verdicts";
    }

    public String rejections() {
        return prefix + "rejections";
    }

    public List<String> outcomes() {
        return List.of(verdicts(), rejections());
    }

    public String work(SlowLane lane) {
        return prefix + lane.topic();
    }

    public List<String> allWork() {
        return slowLanes().stream().map(this::work).toList();
    }

    public String results() {
        return prefix + "results";
    }

    public String nameOf(OptionalTopic topic) {
        return prefix + topic.topic();
    }

    public boolean has(OptionalTopic topic) {
        return usable.contains(topic);
    }

    public List<SlowLane> slowLanes() {
        return has(OptionalTopic.WORK_BULK) ? List.of(Lanes.SLOW, Lanes.BULK) : List.of(Lanes.SLOW);
    }

    /** Returns the lane that grades a submission, if that needs the sandbox. */
    public SlowLane slowLaneFor(Submission submission) {
        return submission.isBulk() && has(OptionalTopic.WORK_BULK) ? Lanes.BULK : Lanes.SLOW;
    }

    /** Returns the fast lane, and then the slow ones. */
    public List<Lane> lanes() {
        return Stream.<Lane>concat(Stream.of(Lanes.FAST), slowLanes().stream()).toList();
    }

    /** Returns the topics through which submissions pass. */
    public List<String> all() {
        return Stream.concat(Stream.of(submissions(), verdicts(), rejections(), results()), allWork().stream())
                .toList();
    }

    /** Returns the topics of which no record may expire. */
    public List<String> kept() {
        return has(OptionalTopic.PROBLEMS)
                ? Stream.concat(all().stream(), Stream.of(nameOf(OptionalTopic.PROBLEMS)))
                        .toList()
                : all();
    }

    /** Returns the consumer group that remembers which outcomes the webhook has taken. */
    public String webhookGroup() {
        return prefix + "streamjudge-webhook";
    }

    /** Returns the transactional id under which replays publish. */
    public String replayId() {
        return prefix + "streamjudge-replay";
    }
}
