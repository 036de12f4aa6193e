package dev.streamjudge.released;

import static dev.streamjudge.site.HttpSite.object;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.TestBroker;
import dev.streamjudge.site.HttpSite;
import dev.streamjudge.site.KafkaSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The released grader, built from this repository's history, beside today's on one cluster. */
class RollingUpgradeIT {
    private static final String RELEASE = "93fcf35";
    private static final int KEYS = 12;

    private final String prefix = TestBroker.newTopics().prefix();

    /** The build is kept, as its sources never change. */
    private static Path releasedLauncher() throws Exception {
        Path home = Path.of("target/release-" + RELEASE).toAbsolutePath();
        if (!Files.exists(home)) {
            assumeTrue(run("git cat-file -e " + RELEASE) == 0, "this checkout lacks the history");
            String unpack =
                    "mkdir -p \"$1.draft\" && git archive %s bin pom.xml .mvn src/main | tar x -C \"$1.draft\" && mv \"$1.draft\" \"$1\"";
            assertThat(run(unpack.formatted(RELEASE), home.toString())).isZero();
        }
        Path launcher = home.resolve("bin/streamjudge");
        assertThat(run("\"$1\" --version >/dev/null 2>&1", launcher.toString()))
                .as("the build")
                .isZero();
        return launcher;
    }

    private static int run(String script, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of("bash", "-o", "pipefail", "-c", script, "script"));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).start().waitFor();
    }

    private Cli.Run serve(Cli cli, String name) throws IOException {
        return cli.start(
                "serve",
                "--bootstrap-server",
                TestBroker.address(),
                "--topic-prefix",
                prefix,
                "--worker-name",
                name,
                "--threads",
                1,
                "--http-port",
                0);
    }

    /** Returns how many it sent. The keys are the producer's own, so that they reach every partition. */
    private static int sendRound(KafkaSite kafka, String round) {
        for (int number = 0; number < KEYS; number++) {
            String id = round + number;
            kafka.send(id, object("id", "AC" + id, "problem", "9081", "input", "1 AB", "output", "BA"));
            kafka.send(
                    id,
                    object(
                            "id",
                            "CE" + id,
                            "problem",
                            "9081",
                            "language",
                            "python",
                            "source",
                            "(",
                            "priority",
                            number % 2 == 0 ? "live" : "bulk"));
        }
        return 2 * KEYS;
    }

    private static double programsGradedBy(HttpSite site) {
        return site.get("/metrics")
                .text()
                .lines()
                .filter(line -> line.startsWith("streamjudge_grading_seconds_count{kind=\"program\""))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
    }

    @Test
    void bothShareTheWorkAndTheNewOneThenServesAllHistory(@TempDir Path folder) throws Exception {
        try (Cli released = new Cli(
                        Files.createDirectory(folder.resolve("old")),
                        List.of(releasedLauncher().toString()));
                Cli today = new Cli(Files.createDirectory(folder.resolve("new")))
                        .with("STREAMJUDGE_INDEX", folder.toString())) {
            Cli.Run old = serve(released, "old");
            HttpSite oldSite = new HttpSite(old.awaitError("serving (\\S+)").group(1));
            try (KafkaSite kafka = new KafkaSite(TestBroker.address(), prefix, "verdicts")) {
                int sent = sendRound(kafka, "alone");
                kafka.await("verdicts", sent);
                double gradedAlone = programsGradedBy(oldSite);

                HttpSite newSite = new HttpSite(
                        serve(today, "new").awaitError("serving (\\S+)").group(1));
                Events.until(
                        "the new grader's lanes", () -> newSite.get("/health").status() == 200);
                for (int round = 0; round < 2; round++) {
                    sent += sendRound(kafka, "both" + round + "-");
                }
                kafka.await("verdicts", sent);
                assertThat(programsGradedBy(oldSite)).isGreaterThan(gradedAlone);
                assertThat(programsGradedBy(newSite)).isPositive();

                sent += sendRound(kafka, "leaving");
                old.process().destroy();
                assertThat(kafka.await("verdicts", sent))
                        .hasSize(sent)
                        .allSatisfy(verdict -> assertThat(verdict.get("id").asText())
                                .startsWith(verdict.get("verdict").asText()));
                int all = sent;
                Events.until("all history", () -> newSite.history("limit=100").size() == all);
                assertThat(today.run("audit", "--bootstrap-server", TestBroker.address(), "--topic-prefix", prefix)
                                .out())
                        .startsWith(sent + " with one outcome, 0 waiting, 0 with none, 0 with");
            }
        }
    }
}
