package dev.streamjudge.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Judges;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.DefaultLimits;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.Statement;
import dev.streamjudge.problem.version.Fingerprint;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A problem that has been packed and opened elsewhere is the same problem. */
class BundleTest {
    @TempDir
    private Path root;

    private Path pack(Folders folders) throws IOException {
        Path bundle = Files.createTempFile(root, "bundle", "");
        BundleWriter.write(folders.reader().find(folders.problems()).get(0), bundle);
        return bundle;
    }

    private Problem open(Path bundle) {
        return new Folders(root.resolve("elsewhere")).reader().bundles().open("key", out -> Files.copy(bundle, out));
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "icpc", "zip", "generator", "koi"})
    void itKeepsItsFingerprintAndLimitsAndGradesWithoutItsFolder(String kind) throws IOException {
        Folders folders = new Folders(root.resolve("here"), DefaultLimits.NONE.withSeconds(1.5));
        switch (kind) {
            case "plain" ->
                folders.write(
                        "sum",
                        "1.in",
                        "1 2\n",
                        "1.out",
                        "3\n",
                        "큰.in",
                        "500 1\n",
                        "큰.out",
                        "501\n",
                        "README.md",
                        "Add them.");
            case "icpc" -> folders.icpcPackage("sum", "left out.txt", "");
            case "zip" -> folders.write(".", "sum.zip", zip("1.in", "500 1\n", "1.out", "501\n"));
            case "generator" -> folders.generatorFolder("sum").write(".", "testlib.h", "// any");
            default ->
                folders.generatorFolder("testcase/koi/sum", "metadata.yaml", "timeLimitMs: 1000\nmemoryLimitMb: 64\n");
        }
        Problem original = folders.reader().find(folders.problems()).get(0);
        Fingerprint fingerprint = original.fingerprint();
        Limits limits = original.limits();
        Statement statement = original.statement();
        Path bundle = pack(folders);
        FileUtils.deleteDirectory(folders.root().toFile());

        Problem copy = open(bundle);

        assertThat(copy.fingerprint()).isEqualTo(fingerprint);
        assertThat(copy.limits()).isEqualTo(limits);
        assertThat(copy.statement()).isEqualTo(statement);
        Judge judge = Judges.of(
                new Problems(List.of(copy)),
                JudgeSettings.DEFAULT,
                Judges.TOOLCHAINS,
                Judges.HEAP,
                JudgementCache.NONE);
        assertThat(Folders.python(judge, original.id(), Folders.SUM).code()).isEqualTo(VerdictCode.AC);
        assertThat(Folders.python(judge, original.id(), Folders.SMALL_SUM).code())
                .isEqualTo(VerdictCode.WA);
    }

    @Test
    void theSameFilesGiveTheSameBytes() throws IOException {
        Folders first = new Folders(root.resolve("first")).icpcPackage("sum");
        Folders second = new Folders(root.resolve("second")).icpcPackage("sum");
        Files.setLastModifiedTime(second.problems().resolve("sum/problem.yaml"), FileTime.fromMillis(0));

        assertThat(pack(first)).hasSameBinaryContentAs(pack(second));
    }

    @Test
    void aPathOutsideTheBundleIsRefused() throws IOException {
        Path bundle = Files.write(root.resolve("bundle"), zip("../../escaped", ""));

        assertThatThrownBy(() -> open(bundle))
                .isInstanceOf(BrokenProblemException.class)
                .hasMessageContaining("outside");
    }

    private static byte[] zip(String... namesAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
                zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
