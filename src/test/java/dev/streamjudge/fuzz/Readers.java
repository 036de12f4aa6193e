package dev.streamjudge.fuzz;

import static dev.streamjudge.catalog.ProblemAssertions.check;
import static dev.streamjudge.catalog.ProblemAssertions.solve;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.batch.Outgoing;
import dev.streamjudge.broker.TemporaryFolder;
import dev.streamjudge.catalog.Catalog;
import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.intake.Intake;
import dev.streamjudge.intake.IntakeOptions;
import dev.streamjudge.intake.author.AuthorLayout;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.language.Languages;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.compare.Comparison;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Jazzer's targets, for bin/fuzz. Any bytes must give a result or the reader's own kind of error. */
public final class Readers {
    private static final Problems PROBLEMS = new Problems(Catalog.problems());
    private static final IntakeOptions OPTIONS = new IntakeOptions(null, AuthorLayout.AUTO, false, true, null);
    private static final List<String> PACKAGE_FILES = List.of(
            "problem.yaml",
            "metadata.yaml",
            "domjudge-problem.ini",
            "data/testdata.yaml",
            "data/secret/test_group.yaml",
            "submissions/submissions.yaml");
    private static final String EVENT = """
            {"id":"a","problem":"BOJ 9081","input":"1 AB","output":"BA","submittedAt":"2025-03-01T09:00:00+09:00",\
            "metadata":{"k":[1.5,null]},"recorded":{"verdict":"AC","timeMs":4}}""";

    private interface Target {
        void read(byte[] data) throws IOException;
    }

    private static Target target;
    private static TemporaryFolder folder;

    private Readers() {}

    public static void fuzzerInitialize(String[] arguments) throws IOException {
        folder = new TemporaryFolder();
        List<String> seeds = new ArrayList<>();
        switch (arguments[0]) {
            case "events" -> {
                target = Readers::event;
                seeds.addAll(
                        List.of(EVENT, "{\"id\":1,\"problem\":9081,\"language\":\"C++17 (Clang)\",\"source\":\"\"}"));
            }
            case "inputs" -> {
                target = Readers::answer;
                for (Problem problem : PROBLEMS.all()) {
                    String input = problem.description().exampleInput();
                    seeds.add((char) seeds.size() + input + "|" + input);
                }
            }
            case "paths" -> {
                target = Readers::zipEntry;
                seeds.addAll(List.of(
                        "백준/Silver/9081.\u2005단어/단어.py|# [Silver I] 단어 - 9081\nhttps://www.acmicpc.net/problem/9081\n메모리: 1 KB, 시간: 4 ms\n### 제출 일자\n2024년 3월 5일 09:07:01",
                        "kim/2023_10/BOJ_2138.java|// boj.kr/2138"));
            }
            case "tables" -> {
                target = data -> drain(List.of("-"), data);
                seeds.addAll(List.of(
                        "[" + EVENT + ",\n" + EVENT + "]",
                        EVENT + "\n{\"id\":\"김\n\uFEFF" + EVENT,
                        "problem,input,output\r\n1,\"a\"b,김\r\n1,\"2\r\n\",3\r\n",
                        "title\nID;Problem;Input;Output;Submitted At\n1;9081;\"1\nAB\";BA;3 Mar 2025 9:00 PM\n"));
            }
            default -> {
                target = Readers::packageFile;
                seeds.addAll(List.of(
                        "\0name: a\nvalidation: default\nvalidator_flags: float_tolerance 1e-6\nlimits: {memory: 64, time_multiplier: 5}\n",
                        "\0problem_format_version: 2025-09\nname: {en: a}\nuuid: u\ntype: [pass-fail]\nlimits: {time_limit: 1.5}\n",
                        "\1title: a\ntimeLimitMs: 1000\nmemoryLimitMb: 64\nisSpecialJudge: false\ncodes: {correct.py: {language: python3}}\n",
                        "\2timelimit = '2'\n",
                        "\3output_validator_flags: case_sensitive\n",
                        "\4output_validator_args: [case_sensitive]\n",
                        "\5accepted/*.py: {permitted: [AC], secret: {required: [AC]}}\n"));
            }
        }
        for (int i = 0; i < seeds.size(); i++) {
            Files.writeString(Path.of("target/fuzz", arguments[0], "seed-" + i), seeds.get(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] data) throws IOException {
        if (data.length > 0) {
            target.read(data);
        }
    }

    private static void event(byte[] data) {
        Submission submission;
        try {
            submission = SubmissionJson.read(data, null, null);
        } catch (BadSubmissionException e) {
            OutcomeJson.read(OutcomeJson.write(new Rejection(e.id(), e.reason(), e.getMessage(), Judges.ORIGIN, "")));
            return;
        }
        try {
            assertThat(SubmissionJson.read(SubmissionJson.write(submission), null, null))
                    .isEqualTo(submission);
        } catch (BadSubmissionException e) {
            throw new AssertionError("what was read cannot be read again", e);
        }
        Judgement judgement = new Judgement(
                VerdictCode.AC,
                PROBLEMS.describeUnknown(submission.problem()),
                List.of(),
                null,
                null,
                "",
                JudgeSettings.DEFAULT.published());
        Verdict verdict = new Verdict(
                submission.id(),
                submission.problem(),
                Instant.EPOCH,
                judgement,
                submission.details(),
                Judges.ORIGIN,
                null);
        assertThat(OutcomeJson.read(OutcomeJson.write(verdict))).isEqualTo(verdict);
    }

    private static void answer(byte[] data) {
        PreparedProblem problem = PROBLEMS.all()
                .get(Math.floorMod(data[0], PROBLEMS.all().size()))
                .open(Duration.ZERO);
        String[] parts = (new String(data, 1, data.length - 1, UTF_8) + "|").split("\\|", -1);
        try {
            assertThat(check(problem, parts[0], solve(problem, parts[0]))).isInstanceOf(Comparison.Same.class);
            check(problem, parts[0], parts[1]);
        } catch (InvalidInputException e) {
            assertThat(e.getMessage()).startsWith("line ");
        }
    }

    private static void zipEntry(byte[] data) throws IOException {
        String[] parts = (new String(data, UTF_8) + "|").split("\\|", -1);
        Path file = folder.path().resolve("archive.zip");
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (String name : new TreeSet<>(List.of(
                    parts[0], parts[0].substring(0, parts[0].lastIndexOf('/') + 1) + "README.md"))) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(parts[1].getBytes(UTF_8));
            }
        }
        drain(List.of(file.toString()), new byte[0]);
    }

    private static void drain(List<String> paths, byte[] stdin) {
        try (Items items = new Intake(PROBLEMS, Languages.builtIn(), OPTIONS)
                .open(paths, new ByteArrayInputStream(stdin), warning -> {})) {
            for (Item item = items.next(); item != null; item = items.next()) {
                Outgoing.of(item, PROBLEMS, "bulk");
            }
        } catch (IOException e) {
            assertThat(e.getMessage()).isNotBlank();
        }
    }

    private static void packageFile(byte[] data) throws IOException {
        int kind = Math.floorMod(data[0], PACKAGE_FILES.size());
        Path home = folder.path().resolve("kind" + kind);
        Map<String, byte[]> files = new HashMap<>();
        List<String> usual = kind == 1
                ? List.of("correct.py", "generator.py")
                : List.of(
                        "data/sample/1.in",
                        "data/sample/1.ans",
                        "data/secret/1.in",
                        "data/secret/1.ans",
                        "submissions/accepted/a.py",
                        "problem.yaml");
        usual.stream().filter(name -> !Files.exists(home.resolve(name))).forEach(name -> files.put(name, new byte[0]));
        if (kind > 3 && !files.isEmpty()) {
            files.put("problem.yaml", "{problem_format_version: 2025-09, name: a, uuid: u}".getBytes(UTF_8));
        }
        files.put(PACKAGE_FILES.get(kind), Arrays.copyOfRange(data, 1, data.length));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.createDirectories(home.resolve(file.getKey()).getParent());
            Files.write(home.resolve(file.getKey()), file.getValue());
        }
        Problem problem = new Folders(folder.path()).reader().find(home).get(0);
        assertThat(problem.description().title()).isNotEmpty();
        try (PreparedProblem prepared = problem.open(Duration.ofMinutes(1))) {
            prepared.samples();
            prepared.solutions();
        } catch (BrokenProblemException e) {
            assertThat(e.getMessage()).isNotBlank();
        }
    }
}
