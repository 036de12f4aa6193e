package dev.streamjudge.bench;

import static dev.streamjudge.site.HttpSite.object;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.site.HttpSite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The time from posting a live program to its verdict, on an idle service and behind 10,000 bulk programs. */
final class LiveBench {
    private static final int BULK = 10_000;
    private static final int ROUNDS = 41;

    private LiveBench() {}

    static void behindBulkWork(Path folder) throws Exception {
        String source = Files.readString(Path.of("examples/programs/boj-9081/next_word.cpp"));
        try (Cli cli = new Cli(folder)) {
            Cli.Run serve = cli.start("serve", "--data", "data", "--kafka-port", 0, "--http-port", 0);
            HttpSite site = new HttpSite(serve.awaitError("serving (\\S+)").group(1));
            times(site, "warm", source);
            double[] idle = times(site, "idle", source);
            String bulk = IntStream.range(0, BULK)
                    .mapToObj(number -> program("bulk" + number, "bulk", source))
                    .collect(Collectors.joining("\n"));
            assertThat(site.post(bulk).status()).isEqualTo(202);
            Events.until(
                    "bulk work", () -> site.history("author=bulk&limit=100").size() > 20);
            double[] loaded = times(site, "loaded", source);
            assertThat(site.get("/verdicts/bulk" + (BULK - 1)).status())
                    .as("bulk work still waits")
                    .isNotEqualTo(200);

            Figures.compared(
                    "a live program behind bulk work, median", Figures.median(loaded), Figures.median(idle), "ms");
            Figures.compared(
                    "the longest",
                    Arrays.stream(loaded).max().orElseThrow(),
                    Arrays.stream(idle).max().orElseThrow(),
                    "ms");
        }
    }

    private static String program(String id, String priority, String source) {
        return object(
                "id",
                id,
                "author",
                priority,
                "priority",
                priority,
                "problem",
                "9081",
                "language",
                "cpp",
                "source",
                source + "// " + id);
    }

    private static double[] times(HttpSite site, String name, String source) throws Exception {
        Random random = new Random(1);
        double[] millis = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            // Otherwise each would come just after a thread has begun a bulk program.
            Thread.sleep(random.nextInt(700));
            String id = name + round;
            millis[round] = 1000
                    * Figures.seconds(() -> {
                        site.post(program(id, "live", source));
                        assertThat(site.get("/verdicts/" + id + "?wait=60")
                                        .json()
                                        .path("verdict")
                                        .asText())
                                .isEqualTo("AC");
                    });
        }
        return millis;
    }
}
