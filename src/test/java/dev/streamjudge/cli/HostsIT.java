package dev.streamjudge.cli;

import static dev.streamjudge.cli.CommandsIT.PROGRAM;
import static dev.streamjudge.cli.CommandsIT.RIGHT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.SideBySide;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.sandbox.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Full disks, kills and odd hosts. */
@SideBySide
class HostsIT {
    private static final String LAUNCHER =
            Path.of("bin/streamjudge").toAbsolutePath().toString();

    private static final String ALL_HEADERS = """
            #include <bits/stdc++.h>
            int main() { int a, b; std::cin >> a >> b; std::cout << a + b; }
            """;
    private static final String TESTLIB_SUM = """
            #include "testlib.h"
            int main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }
            """;
    private static final String JAVA_SUM = """
            class Main {
                public static void main(String[] arguments) {
                    System.out.println(new java.util.Scanner(System.in).tokens().mapToInt(Integer::parseInt).sum());
                }
            }
            """;

    @TempDir
    Path folder;

    /** Runs commands in namespaces of their own, as a user who is not root and so has the cache that is asked for. */
    private Cli asUser(String... mounts) {
        List<String> line = new ArrayList<>(List.of("bwrap", "--unshare-user", "--uid", "1000", "--gid", "1000"));
        line.addAll(List.of("--cap-drop", "ALL", "--die-with-parent", "--dev-bind", "/", "/"));
        line.addAll(List.of(mounts));
        line.add(LAUNCHER);
        return new Cli(folder, line);
    }

    private Cli withSmallDisk(Path place, int megabytes) throws IOException {
        return asUser(
                "--size",
                String.valueOf(megabytes << 20),
                "--tmpfs",
                Files.createDirectories(place).toString());
    }

    private void writeProblemAndPrograms() throws IOException {
        new Folders(folder)
                .write("", "testlib.h", "#include <cstdio>\n")
                .write("sum", "a.in", "1 2\n", "correct.cpp", TESTLIB_SUM);
        Path programs = Files.createDirectory(folder.resolve("class"));
        Files.writeString(programs.resolve("a.cpp"), ALL_HEADERS);
        Files.writeString(programs.resolve("b.java"), JAVA_SUM);
        Files.writeString(programs.resolve("c.py"), Folders.SUM);
    }

    private static Cli.Run gradePrograms(Cli cli) throws IOException {
        return cli.run("grade", "class", "--problems", "problems", "--problem", "sum", "--format", "jsonl");
    }

    @Test
    void aCacheWithLittleRoomCostsOnlyTime() throws IOException {
        writeProblemAndPrograms();
        Path cache = folder.resolve("cache");
        try (Cli cli = withSmallDisk(cache, 5).with("XDG_CACHE_HOME", cache.toString())) {
            Cli.Run run = gradePrograms(cli);

            assertThat(run.verdicts()).as(run.out() + run.err()).containsExactly("AC", "AC", "AC");
            for (String tool : List.of("bits/stdc++.h", "testlib.h", "Java's classes")) {
                assertThat(run.err().lines())
                        .filteredOn(line -> line.contains(tool))
                        .singleElement()
                        .asString()
                        .contains("warning", cache.toString(), "space");
            }
        }
    }

    @Test
    void withoutAHomeTheCacheIsTemporaryAndADamagedSupervisorIsBuiltAgain() throws IOException {
        writeProblemAndPrograms();
        try (Cli cli = asUser().with("HOME", "/dev/null").with("XDG_CACHE_HOME", "")) {
            Path cache = cli.temporaryFolder().resolve("streamjudge-cache-1000");
            try {
                Cli.Run run = gradePrograms(cli);
                assertThat(run.verdicts()).as(run.out() + run.err()).containsExactly("AC", "AC", "AC");
                assertThat(run.err()).doesNotContain("warning");

                try (var tools = Files.newDirectoryStream(cache.resolve("tools"), "supervisor-*")) {
                    Files.writeString(tools.iterator().next().resolve("supervisor"), "");
                }
                assertThat(cli.pipe(PROGRAM, "grade", "-", "--format", "jsonl").verdicts())
                        .containsExactly("WA");
            } finally {
                FileUtils.deleteQuietly(cache.toFile());
            }
        }
    }

    @Test
    void aZipWithinAZipThatFillsTheTemporaryFolderStopsTheRun() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("class.zip")))) {
            zip.putNextEntry(new ZipEntry("kim.zip"));
            zip.write(new byte[2 << 20]);
        }
        try (Cli cli = withSmallDisk(folder.resolve("tmp"), 1)) {
            Cli.Run run = cli.run("grade", "class.zip");

            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).hasLineCount(1).contains(cli.temporaryFolder() + ": No space left", "TMPDIR");
        }
    }

    @Test
    void anOutputThatFillsItsDiskIsNamed() throws IOException {
        Path disk = Files.createDirectory(folder.resolve("disk"));
        List<String> line = List.of(
                "bwrap",
                "--unshare-user",
                "--dev-bind",
                "/",
                "/",
                "--size",
                "4096",
                "--tmpfs",
                disk.toString(),
                "sh",
                "-c",
                "exec \"$0\" \"$@\" > disk/rows.csv",
                LAUNCHER);
        Files.writeString(folder.resolve("a.jsonl"), RIGHT.repeat(500));
        try (Cli cli = new Cli(folder, line)) {
            Cli.Run run = cli.run("grade", "a.jsonl", "--format", "csv");

            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).hasLineCount(1).contains("disk/rows.csv: No space left", "incomplete");
        }
    }

    @Test
    void aLaterRunRemovesTheFolderOfAKilledGroupButNotOneInUse() throws IOException {
        try (Cli cli = new Cli(folder, List.of("setsid", LAUNCHER))) {
            Cli.Run killed = startWaiting(cli);
            Path left = cli.temporaryFolder().toFile().listFiles()[0].toPath();
            assertThat(cli.pipe(RIGHT, "grade", "-").status()).isZero();
            assertThat(left).isNotEmptyDirectory();

            Host.ask(Path.of("/bin/sh"), "-c", "kill -9 -" + killed.process().pid());
            assertThat(killed.status()).isEqualTo(137);
            assertThat(left).isNotEmptyDirectory();

            assertThat(cli.pipe(RIGHT, "grade", "-").status()).isZero();
            assertThat(cli.temporaryFolder()).isEmptyDirectory();
        }
    }

    private static Cli.Run startWaiting(Cli cli) throws IOException {
        Cli.Run run = cli.start("grade", "-", "--format", "jsonl");
        run.process().getOutputStream().write(RIGHT.getBytes(UTF_8));
        run.process().getOutputStream().flush();
        Events.until("the first row", () -> !run.out().isEmpty());
        return run;
    }

    @Test
    void aRowOfCommasIsRejectedInASmallHeap() throws IOException {
        Files.writeString(folder.resolve("a.csv"), "problem,input,output\n9081,1 AB,BA\n" + ",".repeat(7 << 20) + "\n");
        try (Cli cli = new Cli(folder).withJavaOption("-Xmx200m")) {
            assertThat(cli.run("grade", "a.csv", "--format", "jsonl").verdicts())
                    .containsExactly("AC", "REJECTED");
        }
    }

    @Test
    void standardInputIsNotOverwrittenEither() throws IOException {
        Path input = Files.writeString(folder.resolve("a.html"), RIGHT);
        try (Cli cli = new Cli(folder, List.of("sh", "-c", "exec \"$0\" \"$@\" < a.html", LAUNCHER))) {
            Cli.Run run = cli.run("grade", "-", "--report", "a.html");

            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("would overwrite the input");
            assertThat(input).hasContent(RIGHT);
        }
    }

    @Test
    void doctorSaysThatNode12IsTooOld() throws IOException {
        Path node = Files.writeString(folder.resolve("node"), "#!/bin/sh\necho \"12.22.9 $0\"\n");
        Files.setPosixFilePermissions(node, PosixFilePermissions.fromString("rwxr-xr-x"));
        Files.writeString(folder.resolve("old.yaml"), "javascript: {tool: '" + node + "'}");
        try (Cli cli = new Cli(folder)) {
            Cli.Run run = cli.run("doctor", "--languages", "old.yaml");

            assertThat(run.out()).containsPattern("FAILED +javascript +Node.js 12.22.9 is too old");
            assertThat(run.status()).isEqualTo(2);
        }
    }
}
