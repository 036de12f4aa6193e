package dev.streamjudge.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.InstanceOfAssertFactories.FILE;

import dev.streamjudge.report.data.Gradebook;
import dev.streamjudge.report.html.HtmlReport;
import dev.streamjudge.report.html.ReportSubject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
    @TempDir
    Path folder;

    @Test
    void refusesAtOnceWhatCannotBeWritten() throws IOException {
        Path missing = folder.resolve("no/report.html");
        assertThatIOException()
                .isThrownBy(() -> new HtmlReport(missing, ReportSubject.NONE))
                .withMessage("cannot write " + missing + ": its folder does not exist");
        assertThatIOException()
                .isThrownBy(() -> new Gradebook(folder, AttemptRule.BEST))
                .withMessage("cannot write " + folder + ": it is a folder");
        Path underAFile = Files.createFile(folder.resolve("file")).resolve("report.html");
        assertThatIOException()
                .isThrownBy(() -> new WholeFile(underAFile))
                .withMessage("cannot write " + underAFile + ": Not a directory");
        Path tooLong = folder.resolve("x".repeat(300));
        assertThatIOException()
                .isThrownBy(() -> new WholeFile(tooLong))
                .withMessage("cannot write " + tooLong + ": File name too long");
        assertThat(folder.toFile().list()).containsExactly("file");
    }

    @Test
    void leavesNothingUnlessFinished() throws IOException {
        Path file = folder.resolve("report.html");
        try (Report report = new HtmlReport(file, ReportSubject.NONE)) {
            report.add(Sample.rejected("r", "bad"));
            report.flush();
        }
        assertThat(folder).isEmptyDirectory();

        assertThatIOException()
                .isThrownBy(() -> new WholeFile(file).write(out -> {
                    out.write('n');
                    assertThat(folder.toFile().listFiles()).singleElement(FILE).hasContent("n");
                    assertThat(file).doesNotExist();
                    throw new IOException("No space left on device");
                }));
        assertThat(folder).isEmptyDirectory();

        Sample.write(new HtmlReport(file, ReportSubject.NONE), List.of(Sample.rejected("r", "bad")));
        assertThat(folder.toFile().list()).containsExactly("report.html");
    }

    @Test
    void keepsTheOldFileIfWritingFails() throws IOException {
        Path file = Files.writeString(folder.resolve("report.html"), "old");
        assertThatIOException()
                .isThrownBy(() -> new WholeFile(file).write(out -> {
                    out.write('n');
                    throw new IOException("No space left on device");
                }))
                .withMessage("cannot write " + file + ": No space left on device");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("report.html");
    }

    @Test
    void replacesTheFileBehindALinkAndKeepsItPrivate() throws IOException {
        Path file = Files.writeString(folder.resolve("grades.csv"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), file);
        new WholeFile(link).write(out -> out.write('n'));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }
}
