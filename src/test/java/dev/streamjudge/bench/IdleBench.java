package dev.streamjudge.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.site.HttpSite;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;

/** What {@code serve} with its own broker costs while nothing is submitted, and how soon it then grades an answer. */
final class IdleBench {
    private static final Duration SPAN = Duration.ofSeconds(30);
    private static final int ANSWERS = 9;

    /** Longer than the lanes take to go back to their long polls. */
    private static final Duration BETWEEN_ANSWERS = Duration.ofMillis(4300);

    private IdleBench() {}

    static void costAndLatency(Path folder) throws Exception {
        try (Cli cli = new Cli(folder)) {
            Cli.Run serve = cli.start("serve", "--data", "data", "--kafka-port", 0, "--http-port", 0);
            HttpSite site = new HttpSite(serve.awaitError("serving (\\S+)").group(1));
            Thread.sleep(SPAN.toMillis());
            Figures.alone("CPU of an idle serve, 30 to 60 s after its start", share(serve.process()), "% of a core");
            // By then the JVM has compiled most of what an idle service runs.
            Thread.sleep(7 * SPAN.toMillis());
            Figures.alone("the same, after 270 to 300 s", share(serve.process()), "% of a core");

            SmallAnswers answers = new SmallAnswers();
            Figures.alone("POST to verdict, the first answer", millisFor(site, answers, ANSWERS), "ms");
            double[] millis = new double[ANSWERS];
            for (int number = 0; number < ANSWERS; number++) {
                Thread.sleep(BETWEEN_ANSWERS.toMillis());
                millis[number] = millisFor(site, answers, number);
            }
            Figures.alone("later answers, each after a pause, median", Figures.median(millis), "ms");
            Figures.alone("the longest", Arrays.stream(millis).max().orElseThrow(), "ms");
        }
    }

    private static double share(Process process) throws Exception {
        Duration before = process.info().totalCpuDuration().orElseThrow();
        double seconds = Figures.seconds(() -> Thread.sleep(SPAN.toMillis()));
        return process.info().totalCpuDuration().orElseThrow().minus(before).toMillis() / 10.0 / seconds;
    }

    private static double millisFor(HttpSite site, SmallAnswers answers, int number) throws Exception {
        String event = new String(SubmissionJson.write(answers.get(number)), StandardCharsets.UTF_8);
        String verdict = "/verdicts/" + answers.get(number).id() + "?wait=60";
        return 1000
                * Figures.seconds(() -> {
                    site.post(event);
                    assertThat(site.get(verdict).status()).isEqualTo(200);
                });
    }
}
