package dev.streamjudge.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.SideBySide;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the commands in a page's {@code console} blocks, and compares what they print with what the page shows. There,
 * {@code ...} stands for any text within a line, or for any lines if it is alone on its line. Only the ports differ from
 * the page, and the data folder is a temporary one.
 */
@SideBySide
class WalkThroughIT {
    private static final Pattern CONSOLE_BLOCK = Pattern.compile("(?s)```console\n(.*?)```");
    private static final List<String> LINKED = List.of("bin", "docs", "examples");

    @TempDir
    Path folder;

    private record Step(String command, String shown) {
        static Step parse(String text) {
            // A line that ends in a backslash or a pipe is continued.
            String[] parts = text.split("(?<![\\\\|])\n", 2);
            return new Step(parts[0], parts[1]);
        }

        String shownAsRegex() {
            return shown.lines()
                    .map(line -> line.equals("...")
                            ? "(?:.*\n)*"
                            : Stream.of(line.split("\\.\\.\\.", -1))
                                    .map(Pattern::quote)
                                    .collect(joining(".*", "", "\n")))
                    .collect(joining());
        }
    }

    @BeforeEach
    void linkToTheCheckout() throws IOException {
        for (String name : LINKED) {
            Files.createSymbolicLink(folder.resolve(name), Path.of(name).toAbsolutePath());
        }
    }

    /** JUnit would delete the links too, but with a warning for each. */
    @AfterEach
    void unlink() throws IOException {
        for (String name : LINKED) {
            Files.delete(folder.resolve(name));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "README.md",
                "docs/guides/course.md",
                "docs/guides/bulk-grading.md",
                "docs/guides/pipeline.md",
                "docs/guides/replay.md"
            })
    void theCommandsPrintWhatThePageShows(String page) throws IOException {
        String kafkaPort = String.valueOf(Cli.freePort());
        String httpPort = String.valueOf(Cli.freePort());
        List<Step> steps = steps(Files.readString(Path.of(page))
                .replace(":9092", ":" + kafkaPort)
                .replace(":8080", ":" + httpPort));
        assertThat(steps).isNotEmpty();

        try (Cli shell = new Cli(folder, List.of("bash", "-o", "pipefail", "-c"))
                .with("STREAMJUDGE_DATA", folder.resolve("data").toString())
                .with("STREAMJUDGE_KAFKA_PORT", kafkaPort)
                .with("STREAMJUDGE_HTTP_PORT", httpPort)) {
            for (Step step : steps) {
                if (step.command().endsWith(" &")) {
                    // With exec the process is the command itself, so closing the shell ends it.
                    shell.start("exec " + step.command().replaceFirst(" &$", ""))
                            .awaitError(step.shownAsRegex());
                } else {
                    Cli.Run run = shell.run("exec 2>&1; " + step.command());
                    // A terminal shows neither the byte order mark nor the carriage returns of a CSV file.
                    assertThat(run.out().replaceAll("[\\uFEFF\r]", ""))
                            .as(step.command())
                            .matches(step.shownAsRegex());
                    assertThat(run.status()).as(step.command()).isZero();
                }
            }
        }
    }

    private static List<Step> steps(String page) {
        return CONSOLE_BLOCK
                .matcher(page)
                .results()
                .flatMap(block -> Stream.of(block.group(1).split("(?m)^\\$ ")).skip(1))
                .map(Step::parse)
                .toList();
    }
}
