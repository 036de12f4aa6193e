package dev.streamjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.SideBySide;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@SideBySide
class CommandsIT {
    static final String RIGHT = "{\"id\":\"a\",\"problem\":\"9081\",\"input\":\"1 AB\",\"output\":\"BA\"}\n";
    static final String PROGRAM =
            "{\"id\":\"p\",\"problem\":\"9081\",\"language\":\"python\",\"source\":\"print('A')\"}\n";

    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void open() {
        cli = new Cli(folder);
    }

    @AfterEach
    void close() {
        cli.close();
    }

    @Test
    void theExamplesShowEachKindOfVerdictAndASecondRunRecallsThem() throws IOException {
        cli.with("STREAMJUDGE_NO_CACHE", "false")
                .with("XDG_CACHE_HOME", folder.resolve("cache").toString())
                .with("LANG", "C");
        Path examples = Path.of("examples").toAbsolutePath();
        Cli.Run first = cli.run("grade", examples, "--format", "jsonl", "--report", "r.html", "--gradebook", "g.csv");

        assertThat(first.status()).isZero();
        assertThat(first.verdicts())
                .containsExactly("AC", "WA", "WA", "WA", "PE", "INVALID", "RTE", "AC", "CE", "WA", "TLE", "AC");
        assertThat(first.err()).as("no logs").hasLineCount(1);
        assertThat(folder.resolve("r.html")).content(UTF_8).contains("equal_letters.py");
        assertThat(folder.resolve("g.csv")).content(UTF_8).contains("boj-9081");

        Cli.Run second = cli.run("grade", examples);
        assertThat(second.err()).contains("known from an earlier run: 5");
        assertThat(second.out()).contains("expected  BAA", "actual    AAB").doesNotContain("\033");
    }

    @Test
    void aBadLineIsOneRowAndSetsTheExitStatus() throws IOException {
        Cli.Run run = cli.pipe(RIGHT + "{broken\n" + RIGHT, "grade", "-", "--format", "csv");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out().lines().skip(1))
                .satisfiesExactly(
                        row -> assertThat(row).contains("AC"),
                        row -> assertThat(row).contains("REJECTED", "2"),
                        row -> assertThat(row).contains("AC"));
    }

    @Test
    void solvesWhatItGenerates() throws IOException {
        String input = cli.run("generate", "2138", "--seed", 7).out();
        assertThat(cli.pipe(input, "solve", "BOJ 2138").out()).matches("-?\\d+\n");
        assertThat(cli.pipe("1\n", "solve", "2138").err()).contains("INVALID: line 1");
        assertThat(cli.run("problems").out()).contains("boj-14713", "usaco-2019-jan-bronze-3");
        assertThat(cli.run("--version").out()).matches("streamjudge \\d+\\.\\d+.*\n");
        assertThat(cli.run("replay", "--help").out()).contains("--apply", "--stale");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            grade missing.jsonl                                | missing.jsonl
            grade - --threads 0                                | --threads is 0
            grade - --report no/such/r.html                    | r.html
            grade - --bootstrap-server 127.0.0.1:1 --no-cache  | belongs to the process that grades
            submit - --bootstrap-server 127.0.0.1:1 --feedback none | belongs to the process that grades
            submit -                                           | needs --bootstrap-server
            serve --sandbox none                               | --sandbox
            serve --data d --bootstrap-server 127.0.0.1:1      | embedded broker
            replay --data nowhere                              | not a data folder
            replay --from 2025-13-01                           | --from
            solve 9018                                         | the nearest is boj-9081
            """)
    void wrongUsageIsNamedAndGivesStatusTwo(String line, String cause) throws IOException {
        Cli.Run run = cli.run((Object[]) line.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause).doesNotContain("\tat ");
        assertThat(run.out()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nothingIsLeftRunningOrOnDiskAfterASignal(boolean forcibly) throws IOException {
        Cli.Run run = cli.start("grade", "-", "--format", "jsonl", "--time-factor", 20);
        run.process()
                .getOutputStream()
                .write((RIGHT + PROGRAM.replace("print('A')", "import time; time.sleep(90)")).getBytes(UTF_8));
        run.process().getOutputStream().flush();
        Events.until(
                "the first row, and the program",
                () -> !run.out().isEmpty()
                        && run.process()
                                .descendants()
                                .anyMatch(process ->
                                        process.info().commandLine().orElse("").contains("Main.py")));
        List<ProcessHandle> descendants = run.process().descendants().toList();
        assertThat(cli.temporaryFolder()).isNotEmptyDirectory();

        // Through the handle, which leaves standard input open.
        assertThat(
                        forcibly
                                ? run.process().toHandle().destroyForcibly()
                                : run.process().toHandle().destroy())
                .isTrue();

        assertThat(run.status()).isEqualTo(forcibly ? 137 : 143);
        Events.until(
                "its processes to end",
                () -> descendants.stream()
                        .allMatch(process -> process.info().command().isEmpty()));
        assertThat(cli.temporaryFolder()).isEmptyDirectory();
        assertThat(run.verdicts()).containsExactly("AC");
    }

    @Test
    void withoutASandboxProgramsAreSkippedWithTheCureUnlessTheUserInsists() throws IOException {
        Path tools = Files.createDirectory(folder.resolve("tools"));
        Files.writeString(
                tools.resolve("bwrap"),
                "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n");
        for (Path path : List.of(folder, tools, tools.resolve("bwrap"))) {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
        }
        cli.with("PATH", tools + ":" + System.getenv("PATH"));

        Cli.Run skipping = cli.pipe(RIGHT + PROGRAM, "grade", "-", "--format", "jsonl");
        assertThat(skipping.verdicts()).containsExactly("AC", "SKIPPED");
        assertThat(skipping.out()).contains("No permissions to create new namespace", "user namespaces");

        Cli.Run insisting = cli.pipe(PROGRAM, "grade", "-", "--format", "jsonl", "--sandbox", "none");
        assertThat(insisting.verdicts()).containsExactly("WA");
        assertThat(insisting.err()).contains("warning");

        Cli.Run doctor = cli.run("doctor");
        assertThat(doctor.status()).isEqualTo(2);
        assertThat(doctor.out()).contains("FAILED", "user namespaces");
    }
}
