package dev.streamjudge.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import java.nio.file.Path;

/** A history of 1,000,000 answers is changed by a review, changed back, and copied, each with a heap of 512 MB. */
final class MoveBench {
    private static final int ANSWERS = 1_000_000;

    private MoveBench() {}

    static void applyUndoAndCopy(Path folder) throws Exception {
        Path answers = new SmallAnswers().write(folder.resolve("answers.jsonl"), ANSWERS);
        try (Cli cli = new Cli(folder).with("JAVA_OPTS", "-Xmx512m")) {
            Cli.Run serve = cli.start("serve", "--data", "data", "--kafka-port", 0, "--http-port", 0);
            String kafka = serve.awaitError("Kafka at ([\\d.:]+)").group(1);
            double grade = Figures.seconds(() -> finish(cli.start("grade", answers, "--bootstrap-server", kafka), ""));
            serve.process().destroy();
            serve.status();
            // Under another seed every verdict is stale.
            Cli.Run review = cli.start(
                    "replay", "--data", "data", "--stale", "--test-seed", 1, "--run", "seed", "--format", "jsonl");
            finish(review, "would publish " + ANSWERS);

            measure(
                    "replay --apply-from",
                    grade,
                    cli.start("replay", "--data", "data", "--apply-from", review.outFile()),
                    ": " + ANSWERS);
            measure("replay --undo", grade, cli.start("replay", "--data", "data", "--undo", "seed"), ": " + ANSWERS);
            measure("copy", grade, cli.start("copy", "--data", "data", "--to-data", "copy"), 3 * ANSWERS + " verdicts");
            finish(cli.start("audit", "--data", "copy"), ANSWERS + " with one outcome, 0 waiting");
        }
    }

    private static void measure(String what, double gradeSeconds, Cli.Run run, String expected) throws Exception {
        Figures.compared(
                what + ", against grading them", Figures.seconds(() -> finish(run, expected)), gradeSeconds, "s");
    }

    private static void finish(Cli.Run run, String expected) throws Exception {
        assertThat(run.process().waitFor()).as(run.err()).isZero();
        assertThat(run.err().contains(expected) || run.out().contains(expected))
                .as(run.err())
                .isTrue();
    }
}
