package dev.streamjudge.site;

import static dev.streamjudge.site.HttpSite.object;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.TestBroker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The life of a history, as its operator sees it. */
class OperatorIT {
    private static final String RIGHT = "print(sum(map(int, input().split())))";
    private static final String SMALL_ONLY = "print(sum(map(int, input().split())) % 100)";

    private final String prefix = TestBroker.newTopics().prefix();

    @TempDir
    private Path folder;

    private Cli cli() throws IOException {
        return new Cli(folder)
                .with("STREAMJUDGE_BOOTSTRAP_SERVER", TestBroker.address())
                .with("STREAMJUDGE_TOPIC_PREFIX", prefix)
                .with("STREAMJUDGE_INDEX", folder.toString())
                .with(
                        "STREAMJUDGE_CONFIG",
                        Files.writeString(folder.resolve("config"), "session.timeout.ms=6000\n")
                                .toString());
    }

    private void publish(Cli cli, String test, String input, String answer) throws IOException {
        Path problem = Files.createDirectories(folder.resolve("add"));
        Files.writeString(problem.resolve(test + ".in"), input);
        Files.writeString(problem.resolve(test + ".out"), answer);
        succeeded(cli.run("problems", "publish", problem, "--skip-check"));
    }

    private static Cli.Run succeeded(Cli.Run run) {
        assertThat(run.status()).as(run.out() + run.err()).isZero();
        return run;
    }

    private static List<String> solvers(String prefix, int verdicts) {
        try (KafkaSite kafka = new KafkaSite(TestBroker.address(), prefix, "verdicts")) {
            return Scoreboard.solvers(kafka.await("verdicts", verdicts));
        }
    }

    @Test
    void importReviewApplyUndoCopyAndReplay() throws IOException {
        Files.writeString(folder.resolve("old.csv"), """
                user,problem,language,code,created_at,result,ip
                kim,add,cpython,"%s",2021-03-01,Passed,a
                lee,add,cpython,"%s",2021-03-02,green,b
                park,add,cpython,print(0),2021-03-03,Wrong answer on test 3,c
                """.formatted(RIGHT, SMALL_ONLY));
        try (Cli cli = cli()) {
            Cli.Run serve = cli.start("serve", "--threads", 1, "--http-port", 0);
            publish(cli, "small", "1 2", "3");
            HttpSite site = new HttpSite(serve.awaitError("serving (\\S+)").group(1));
            assertThat(succeeded(cli.run("grade", "old.csv", "--recorded-as", "green=AC"))
                            .err())
                    .contains("ignored: \"ip\"");
            assertThat(solvers(prefix, 3)).containsExactly("kim", "lee");

            // This test's answer is wrong, which nobody sees until the change is published.
            publish(cli, "large", "500 1", "1");
            Cli.Run review = succeeded(cli.run(
                    "replay",
                    "--on-cluster",
                    "--stale",
                    "--changed-only",
                    "--against",
                    "recorded",
                    "--format",
                    "jsonl",
                    "--run",
                    "large"));
            assertThat(review.rows())
                    .map(row ->
                            row.get("author").asText() + " " + row.get("cause").asText())
                    .containsExactly("kim tests");
            assertThat(solvers(prefix, 3)).containsExactly("kim", "lee");

            publish(cli, "large", "500 1", "501");
            succeeded(cli.run("replay", "--apply-from", review.outFile()));
            assertThat(solvers(prefix, 4)).containsExactly("lee");

            succeeded(cli.run("replay", "--undo", "large"));
            assertThat(solvers(prefix, 5)).containsExactly("kim", "lee");
            assertThat(new Schemas(site)
                            .faultsOfEvent(
                                    "verdicts", site.awaitOutcome("old.csv:2").toString()))
                    .isEmpty();
            assertThat(succeeded(cli.run("history", "old.csv:2")).out())
                    .containsSubsequence(
                            "recorded as Passed",
                            "AC  live",
                            "WA  run large",
                            "replaces AC: the tests changed",
                            "AC  run undo-large",
                            "the replay large was undone");
            assertThat(succeeded(cli.run("audit")).out()).startsWith("3 with one outcome, 0 waiting");

            String copy = prefix + "copy-";
            assertThat(succeeded(cli.run("copy", "--to-topic-prefix", copy, "--without-author", "park"))
                            .out())
                    .isEqualTo("the copy has 2 submissions, 4 verdicts, 0 rejections and 1 published problems\n");
            assertThat(solvers(copy, 4)).containsExactly("kim", "lee");

            Cli.Run replay = succeeded(cli.run("replay", "--topic-prefix", copy, "--apply", "--format", "jsonl"));
            assertThat(solvers(copy, 5)).containsExactly("kim");
            assertThat(succeeded(cli.run(
                                    "problems",
                                    "add",
                                    "--bootstrap-server",
                                    TestBroker.address(),
                                    "--topic-prefix",
                                    copy))
                            .out())
                    .contains("testsVersion "
                            + replay.rows().get(0).get("testsVersion").asText());
            assertThat(succeeded(cli.run("audit", "--topic-prefix", copy)).out())
                    .startsWith("2 with one outcome, 0 waiting");
        }
    }

    @Test
    void twoGradersShareAReplayWhichSurvivesLosingOne() throws IOException {
        int programs = 24;
        try (Cli cli = cli()) {
            Cli.Run doomed = cli.start("serve", "--threads", 1, "--http-port", 0, "--worker-name", "doomed");
            Cli.Run survivor = cli.start("serve", "--threads", 1, "--http-port", 0, "--worker-name", "survivor");
            publish(cli, "small", "1 2", "3");
            doomed.awaitError("serving ");
            survivor.awaitError("serving ");
            try (KafkaSite kafka = new KafkaSite(TestBroker.address(), prefix, "verdicts", "replays")) {
                for (int number = 0; number < programs; number++) {
                    kafka.send(object(
                            "id",
                            "p" + number,
                            "author",
                            "lee",
                            "problem",
                            "add",
                            "language",
                            "cpython",
                            "source",
                            "import time\ntime.sleep(0.2)\n" + SMALL_ONLY));
                }
                kafka.send(object("id", "answer", "author", "kim", "problem", "9081", "input", "1 AB", "output", "BA"));
                kafka.await("verdicts", programs + 1);
                publish(cli, "large", "500 1", "501");

                Cli.Run replay = cli.start("replay", "--on-cluster", "--apply", "--format", "jsonl");
                kafka.await("replays", 3);
                doomed.kill();

                assertThat(succeeded(replay).rows()).hasSize(programs + 1);
                assertThat(Scoreboard.solvers(kafka.await("verdicts", 2 * programs + 1)))
                        .containsExactly("kim");
                assertThat(succeeded(cli.run("audit")).out())
                        .startsWith((programs + 1) + " with one outcome, 0 waiting");
                assertThat(kafka.records("verdicts")).hasSize(2 * programs + 1);
            }
        }
    }
}
