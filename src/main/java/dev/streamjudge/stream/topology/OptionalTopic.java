package dev.streamjudge.stream.topology;

/** A topic that a grader can do without, so that a cluster whose permissions predate it keeps working. */
public enum OptionalTopic {
    WORK_BULK("work-bulk", "bulk programs wait in one queue with live ones"),
    PROBLEMS("problems", "published problems are not graded"),
    PROGRESS("progress", "no progress is reported"),
    GRADERS("graders", "graders are not compared"),
    REPLAYS("replays", "replay --on-cluster does not work");

    private final String name;
    private final String loss;

    OptionalTopic(String name, String loss) {
        this.name = name;
        this.loss = loss;
    }

    /** Returns the topic's name, without the prefix. */
    String topic() {
        return name;
    }

    /** Says what is different without it. */
    public String loss() {
        return loss;
    }
}
