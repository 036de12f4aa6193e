package dev.streamjudge.pack.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.IoErrors;
import dev.streamjudge.io.Numbers;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.ExportRules;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.score.Scoring;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a problem as an ICPC package, in the legacy format with DOMjudge's ini file. */
public final class IcpcExport {
    private final Problem problem;
    private final PreparedProblem prepared;
    private final Path folder;

    private IcpcExport(Problem problem, PreparedProblem prepared, Path folder) {
        this.problem = problem;
        this.prepared = prepared;
        this.folder = folder;
    }

    /** Fills a folder that is new or empty, and returns the number of tests. */
    public static int write(Problem problem, long seed, Path folder) throws IOException {
        if (Files.exists(folder) && !isEmptyFolder(folder)) {
            throw new IOException(folder + " is in the way; name a new or empty folder, which becomes the package");
        }
        try (PreparedProblem prepared = problem.open(Duration.ofMinutes(5))) {
            return new IcpcExport(problem, prepared, folder).write(seed);
        } catch (BrokenProblemException e) {
            throw new IOException(problem.id() + " cannot be exported: " + e.getMessage(), e);
        } catch (IOException e) {
            throw new IOException("cannot write " + folder + ": " + IoErrors.fileAndCause(e), e);
        }
    }

    private int write(long seed) throws IOException {
        ExportRules rules = prepared.exportRules();
        if (rules instanceof ExportRules.NotExportable refused) {
            throw new BrokenProblemException(refused.reason());
        }
        List<TestCase> suite = prepared.suite(seed);
        if (rules instanceof ExportRules.IcpcFiles copy) {
            for (Map.Entry<String, ? extends Data> file : copy.files().entrySet()) {
                save(file.getKey(), file.getValue().bytes());
            }
            if (!copy.files().containsKey(".timelimit")) {
                save(".timelimit", Limits.seconds(prepared.limits().timeMs()) + "\n");
            }
        } else if (rules instanceof ExportRules.Testlib testlib) {
            Map<String, byte[]> validator = TestlibWrapper.files(testlib);
            for (Map.Entry<String, byte[]> file : validator.entrySet()) {
                save("output_validators/testlib/" + file.getKey(), file.getValue());
            }
            writeTests(suite, testlib.subtasks());
            writeSettings(testlib, !validator.isEmpty());
        }
        return suite.size();
    }

    /** The tests and their order are the suite's, with no more added: the first that fails decides a verdict. */
    private void writeTests(List<TestCase> suite, List<ExportRules.Subtask> subtasks) throws IOException {
        boolean anySecret = suite.stream().anyMatch(TestCase::secret);
        int samples = anySecret
                ? (int) suite.stream().takeWhile(test -> !test.secret()).count()
                : Math.min(1, suite.size() - 1);
        saveTests("sample", suite.subList(0, samples), 0);
        if (subtasks.isEmpty()) {
            saveTests("secret", suite.subList(samples, suite.size()), samples);
            return;
        }
        String total = Numbers.plain(Scoring.rounded(
                subtasks.stream().mapToDouble(ExportRules.Subtask::points).sum()));
        save("data/testdata.yaml", "on_reject: continue\nrange: 0 " + total + "\ngrader_flags: ignore_sample\n");
        save("data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n");
        for (int at = 0; at < subtasks.size(); at++) {
            ExportRules.Subtask subtask = subtasks.get(at);
            String group = "secret/" + numbered(at, subtask.name());
            String points = Numbers.plain(subtask.points());
            save(
                    "data/" + group + "/testdata.yaml",
                    "on_reject: break\naccept_score: " + points + "\nrange: 0 " + points + "\ngrader_flags: min\n");
            saveTests(group, subtask.tests(), 0);
        }
    }

    private void saveTests(String group, List<TestCase> tests, int before) throws IOException {
        for (int at = 0; at < tests.size(); at++) {
            String name =
                    "data/" + group + "/" + numbered(before + at, tests.get(at).name());
            save(name + ".in", tests.get(at).inputData().bytes());
            save(name + ".ans", tests.get(at).expectedData().bytes());
        }
    }

    private static String numbered(int index, String name) {
        return String.format(Locale.ROOT, "%03d-%s", index + 1, name.replaceAll("[^A-Za-z0-9_-]+", "-"));
    }

    private void writeSettings(ExportRules.Testlib rules, boolean hasValidator) throws IOException {
        Description about = problem.description();
        Limits limits = prepared.limits();
        save(
                "problem_statement/problem.en.tex",
                "\\problemname{" + tex(about.title()) + "}\n\n"
                        + tex(about.summary().strip()) + "\n");
        // DOMjudge reads no LaTeX.
        save("problem.txt", about.title() + "\n\n" + about.summary().strip() + "\n");
        save(
                "streamjudge.yaml",
                "# Read by streamjudge alone, so that it judges this package as it does "
                        + about.id().replaceAll("\\R", " ") + ".\n"
                        + "extra_time: " + limits.extraTime() + "\nextra_memory: " + limits.extraMemory()
                        + "\noutput_by_answer: " + (limits.outputBytes() == Limits.DERIVED) + "\n"
                        + (about.fileStem() == null ? "" : "file_stem: " + about.fileStem() + "\n"));
        save("domjudge-problem.ini", "timelimit = " + Limits.seconds(limits.timeMs()) + "\n");
        String validation = !hasValidator
                ? "default\nvalidator_flags: case_sensitive"
                : rules.interactor().isPresent() ? "custom interactive" : "custom";
        save(
                "problem.yaml",
                "name: " + quoted(about.title()) + "\nsource: " + quoted(about.id() + ", exported by streamjudge")
                        + "\n" + (rules.subtasks().isEmpty() ? "" : "type: scoring\n") + "validation: " + validation
                        + "\nlimits:\n  memory: " + limits.memoryMb() + "\n");
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    private static String tex(String text) {
        return Pattern.compile("[\\\\{}$&#%_^~<>]")
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        switch (found.group()) {
                            case "\\" -> "\\textbackslash{}";
                            case "^", "~" -> "\\" + found.group() + "{}";
                            case "<", ">" -> "$" + found.group() + "$";
                            default -> "\\" + found.group();
                        }));
    }

    private static boolean isEmptyFolder(Path folder) {
        String[] names = folder.toFile().list();
        return names != null && names.length == 0;
    }

    private void save(String name, String text) throws IOException {
        save(name, text.getBytes(UTF_8));
    }

    private void save(String name, byte[] content) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.write(file, content);
        if (name.matches(".*/(build|run)")) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
        }
    }
}
