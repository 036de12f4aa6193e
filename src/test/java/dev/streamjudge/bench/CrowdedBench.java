package dev.streamjudge.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Ten first starts on empty folders, all at once, beside processes that spin. */
final class CrowdedBench {
    private static final int STARTS = 10;
    private static final int SPINNERS = 30;
    private static final Duration LONGEST = Duration.ofMinutes(15);

    private CrowdedBench() {}

    static void firstStarts(Path folder) throws Exception {
        try (Cli shell = new Cli(folder, List.of("bash", "-c"));
                Cli cli = new Cli(folder)) {
            List<Cli.Run> spinners = new ArrayList<>();
            for (int number = 0; number < SPINNERS; number++) {
                spinners.add(shell.start("while ((SECONDS < " + LONGEST.toSeconds() + ")); do :; done"));
            }
            long start = System.nanoTime();
            List<Cli.Run> services = new ArrayList<>();
            for (int number = 0; number < STARTS; number++) {
                services.add(cli.start("serve", "--data", "data" + number, "--kafka-port", 0, "--http-port", 0));
            }
            while (spinners.get(0).process().isAlive()
                    && services.stream().anyMatch(serve -> serve.process().isAlive() && !isGrading(serve))) {
                Thread.sleep(1000);
            }
            long started = services.stream()
                    .filter(serve -> serve.process().isAlive() && isGrading(serve))
                    .count();
            Figures.alone("first starts of 10 that succeed beside 30 spinners", (double) started, "");
            Figures.alone("until the last of them", (System.nanoTime() - start) / 1e9, "s");
            assertThat(started)
                    .as("%s", services.stream().map(Cli.Run::err).toList())
                    .isEqualTo(STARTS);
            spinners.forEach(Cli.Run::kill);
        }
    }

    private static boolean isGrading(Cli.Run serve) {
        return Stream.of("serving ", "fast lane is grading", "slow lane is grading")
                .allMatch(serve.err()::contains);
    }
}
