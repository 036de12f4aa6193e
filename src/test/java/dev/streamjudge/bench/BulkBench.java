package dev.streamjudge.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commands on large inputs, from start to exit, in a 512 MB heap. */
final class BulkBench {
    private static final int ANSWERS = 1_000_000;

    private record Cost(double seconds, double peakMb) {}

    private BulkBench() {}

    static void gradeAndReplay(Path folder) throws Exception {
        SmallAnswers answers = new SmallAnswers();
        Path all = answers.write(folder.resolve("all.jsonl"), ANSWERS);
        Path tenth = answers.write(folder.resolve("tenth.jsonl"), ANSWERS / 10);
        try (Cli cli = new Cli(folder).with("JAVA_OPTS", "-Xmx512m")) {
            Cost small = cost(cli, ANSWERS / 10, "grade", tenth, "--format", "jsonl");
            Cost large = cost(cli, ANSWERS, "grade", all, "--format", "jsonl");
            Figures.compared("peak memory of grade, 1,000,000 against 100,000", large.peakMb(), small.peakMb(), "MB");

            Cli.Run serve = cli.start("serve", "--data", "data", "--kafka-port", 0, "--http-port", 0);
            cost(
                    cli,
                    ANSWERS,
                    "grade",
                    all,
                    "--format",
                    "jsonl",
                    "--bootstrap-server",
                    serve.awaitError("Kafka at ([\\d.:]+)").group(1));
            serve.process().destroy();
            serve.status();
            Cost replay = cost(cli, ANSWERS, "replay", "--data", "data", "--format", "jsonl");
            Figures.compared(
                    "replay of 1,000,000 answers, against grade",
                    ANSWERS / replay.seconds(),
                    ANSWERS / large.seconds(),
                    "a second");
        }
    }

    /** Half are in folders with a README, and half have the number in their name. None is of a built-in problem. */
    static void sortOutFiles(Path folder) throws Exception {
        int files = 50_000;
        String source = TypicalPrograms.distinctSource("java").repeat(3);
        for (int number = 0; number < files; number++) {
            int problem = 22_000 + number % 5000;
            Path author = folder.resolve("class/author" + number / 5000);
            if (number % 2 == 0) {
                Path home = Files.createDirectories(author.resolve("백준/Gold/" + problem + ".\u2005제목"));
                Files.writeString(
                        home.resolve("README.md"),
                        "# [Gold III] 제목 - " + problem + "\n\n[문제 링크](https://www.acmicpc.net/problem/" + problem
                                + ")\n\n" + "설명 ".repeat(300));
                Files.writeString(home.resolve("제목.java"), source);
            } else {
                Files.writeString(
                        Files.createDirectories(author.resolve("week" + number % 50))
                                .resolve("BOJ_" + problem + ".java"),
                        source);
            }
        }
        try (Cli cli = new Cli(folder).with("JAVA_OPTS", "-Xmx512m")) {
            Figures.alone(
                    "grade of 50,000 files, all identified and skipped",
                    cost(cli, files, "grade", "class", "--format", "jsonl").seconds(),
                    "s");
            Cli.Run serve = cli.start("serve", "--data", "data", "--kafka-port", 0, "--http-port", 0);
            String kafka = serve.awaitError("Kafka at ([\\d.:]+)").group(1);
            Figures.alone(
                    "submit of the same, all sent",
                    Figures.seconds(() -> {
                        Cli.Run submit =
                                cli.run("submit", "class", "--bootstrap-server", kafka, "--topic-prefix", "other-");
                        assertThat(submit.out()).as(submit.err()).startsWith(files + " submitted");
                    }),
                    "s");
        }
    }

    private static Cost cost(Cli cli, int rows, Object... arguments) throws Exception {
        long start = System.nanoTime();
        Cli.Run run = cli.start(arguments);
        double peakMb = 0;
        while (!run.process().waitFor(50, TimeUnit.MILLISECONDS)) {
            peakMb = Math.max(peakMb, memoryMb(run.process(), "VmHWM"));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        assertThat(run.status()).as(run.err()).isZero();
        try (Stream<String> lines = Files.lines(run.outFile())) {
            assertThat(lines.count()).isEqualTo(rows);
        }
        Files.delete(run.outFile());
        return new Cost(seconds, peakMb);
    }

    /** Reads a figure of the kernel's, or 0 if the process has ended. */
    static double memoryMb(Process process, String field) {
        try {
            Matcher size = Pattern.compile(field + ":\\s*(\\d+)")
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return size.find() ? Long.parseLong(size.group(1)) / 1024.0 : 0;
        } catch (IOException e) {
            return 0;
        }
    }
}
