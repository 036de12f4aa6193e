package dev.streamjudge.pack.zip;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.problem.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackageZipTest {
    private static final String LINK = "-> ";

    private Folders folders;

    @BeforeEach
    void open(@TempDir Path root) {
        folders = new Folders(root);
    }

    private Path zip(String name, String top, String... more) throws IOException {
        List<String> entries = new ArrayList<>(List.of(
                "problem.yaml",
                "name: Zipped",
                "domjudge-problem.ini",
                "timelimit='2'",
                "data/secret/1.in",
                "20 22\n",
                "data/secret/1.ans",
                "42\n"));
        entries.addAll(List.of(more));
        Path zip = Files.createDirectories(folders.problems()).resolve(name);
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(zip)) {
            out.setMethod(ZipEntry.STORED);
            for (int i = 0; i < entries.size(); i += 2) {
                ZipArchiveEntry entry = new ZipArchiveEntry(top + entries.get(i));
                entry.setUnixMode(entries.get(i + 1).startsWith(LINK) ? UnixStat.LINK_FLAG : UnixStat.FILE_FLAG);
                out.putArchiveEntry(entry);
                out.write(entries.get(i + 1).replace(LINK, "").getBytes(UTF_8));
                out.closeArchiveEntry();
            }
        }
        return zip;
    }

    @ParameterizedTest
    @CsvSource({"sum.zip, ''", "sum.kpp, other/", "sum.ZIP, ./", "sum.zip, sum\\"})
    void isNamedAfterItsFileWhateverFolderIsInside(String name, String top) throws IOException {
        zip(name, top, "data/secret/2.in", LINK + "1.in", "data/secret/2.ans", "42", "data/secret/._1.in", "");
        assertThat(folders.problem("sum").description().title()).isEqualTo("Zipped");
        assertThat(folders.python("sum", Folders.SUM).message()).isEqualTo("passed all 2 tests");
    }

    @ParameterizedTest
    @CsvSource({
        "../../../outside, x, leads outside",
        "data/secret/2.in, -> ../../../../../outside, is a link to nothing inside",
        "data, -> .., both a file and a folder",
        "problem.yaml, x, two entries"
    })
    void nothingOutsideIsReadOrWritten(String name, String content, String reason) throws IOException {
        Path outside = Files.writeString(folders.root().resolve("outside"), "private");
        zip("sum.zip", "", name, content);
        Folders.assertBlamesProblem(folders.python("sum", Folders.SUM), reason);
        assertThat(outside).hasContent("private");
    }

    @Test
    void aDamagedTestJudgesNobody() throws IOException {
        Path zip = zip("sum.zip", "");
        Files.writeString(zip, Files.readString(zip, ISO_8859_1).replace("20 22", "20 23"), ISO_8859_1);
        Folders.assertBlamesProblem(folders.python("sum", Folders.SUM), "\"data/secret/1.in\": the zip is damaged");

        Files.writeString(zip, "PK");
        Folders.assertBlamesProblem(folders.python("sum", Folders.SUM), "sum.zip is not a zip");
    }

    @Test
    void aFolderWinsOverItsZipAndOtherZipsArePassedOver() throws IOException {
        zip("sum.zip", "");
        zip("homework.zip", "deep/below/");
        Problems problems = folders.icpcPackage("sum").read(Judges.TOOLCHAINS);
        assertThat(problems.find("sum").orElseThrow().description().title()).isEqualTo("Sum");
        assertThat(problems.find("homework")).isEmpty();
    }
}
