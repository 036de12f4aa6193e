package dev.streamjudge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Judges;
import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Languages;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.sandbox.Measurement.Exited;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each guard is tried with a small, bounded program, on a file or a listener that the test itself has made. */
class SandboxTest {
    private static final RunLimits LIMITS = new RunLimits(5000, 5000, 256, 64, 1 << 20);
    private static final Toolchain PYTHON =
            Judges.TOOLCHAINS.require(Languages.builtIn().find("cpython").orElseThrow());

    private final Sandbox sandbox = Sandbox.bubblewrap();

    @AfterEach
    void close() {
        sandbox.close();
    }

    private static Deadline deadline() {
        return new Deadline(Duration.ofMinutes(2));
    }

    private static List<Measurement> run(Sandbox where, String source, String... inputs) {
        try (Box box = where.open(PYTHON.paths(), deadline())) {
            Command command =
                    PYTHON.command(box, (Compilation.Compiled) PYTHON.compile(box, ProgramFiles.of(source)), 256);
            return Stream.of(inputs)
                    .map(input -> box.run(command, input.getBytes(UTF_8), LIMITS, Scratch.EMPTY))
                    .toList();
        }
    }

    private static String printed(Measurement run) {
        return new String(run.output(), UTF_8).strip();
    }

    @ParameterizedTest
    @EnumSource
    void theProtectionHolds(Protection protection) {
        assertThat(protection.holdsIn(sandbox)).isTrue();
    }

    @Test
    void aProgramReadsAFileOfTheHostOnlyWithoutTheSandbox(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "the answer");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        String reader = "print(open(input()).read())";

        assertThat(run(sandbox, reader, secret.toString()).get(0).errors()).contains("FileNotFoundError");
        try (Sandbox none = Sandbox.unconfined(warning -> {})) {
            assertThat(printed(run(none, reader, secret.toString()).get(0))).isEqualTo("the answer");
        }
    }

    @Test
    void aToolchainUnderTmpIsSeenInEachRunAndItsNeighboursAreNot() throws IOException {
        Path folder = Files.createTempDirectory(Path.of("/tmp"), "toolchain");
        try {
            Path cat = Files.copy(Path.of("/bin/cat"), folder.resolve("cat"), StandardCopyOption.COPY_ATTRIBUTES);
            Path shown = Files.writeString(folder.resolve("shown"), "library");
            Path secret = Files.writeString(folder.resolve("secret"), "answer");
            try (Box box = sandbox.open(List.of(cat, shown), deadline())) {
                for (int run = 0; run < 2; run++) {
                    Command command = Command.of(cat.toString(), shown.toString(), secret.toString());
                    assertThat(printed(box.run(command, new byte[0], LIMITS, Scratch.EMPTY)))
                            .isEqualTo("library");
                }
            }
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    /** A user's compiler may warn of more than ours, so warnings fail this test and not the user's build. */
    @Test
    void ourCProgramsCompileWithoutAWarning(@TempDir Path folder) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/dev/streamjudge/sandbox"))) {
            List<String> sources = files.map(file -> file.toAbsolutePath().toString())
                    .filter(file -> file.endsWith(".c"))
                    .toList();
            Command gcc = Command.of("gcc", "-D_GNU_SOURCE", "-O2", "-Wall", "-Wextra", "-c");
            assertThat(Host.run(gcc.plus(sources), folder)).isEmpty();
        }
    }

    @Test
    void aProgramCannotReachAListenerOnLoopback() throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            listener.setSoTimeout(1);
            String caller = "import socket\nsocket.socket().connect(('127.0.0.1', int(input())))";

            assertThat(run(sandbox, caller, String.valueOf(listener.getLocalPort()))
                            .get(0)
                            .errors())
                    .contains("PermissionError");
            assertThatThrownBy(listener::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }

    @Test
    void aTestLeavesNothingForTheNextAndCannotChangeItsInputOrItsProgram() {
        String hoarder = """
                import builtins, os
                print(hasattr(builtins, "kept"), os.listdir("."), end=" ")
                builtins.kept = open("kept", "w")
                for path in ["/dev/stdin", __file__, "/kept", "/dev/kept", "/usr/lib/kept"]:
                    try:
                        os.write(os.open(path, os.O_WRONLY | os.O_CREAT), b"x")
                        print("wrote", path)
                    except OSError:
                        pass
                print(input())
                """;
        assertThat(run(sandbox, hoarder, "one", "two"))
                .extracting(SandboxTest::printed)
                .containsExactly("False [] one", "False [] two");
    }

    @Test
    void aProgramCannotEndOrLookIntoItsSupervisor() {
        String meddler = """
                import os
                assert os.getppid() == 1 and os.uname().nodename == "judge"
                os.kill(1, 9)
                os.listdir("/proc/1/fd")
                """;
        assertThat(run(sandbox, meddler, "", ""))
                .allSatisfy(run -> assertThat(run.errors()).contains("PermissionError", "/proc/1/fd"));
    }

    @Test
    void timeAndMemoryAreThoseOfEachRun() {
        String source = """
                import time
                if input() == "heavy":
                    block = b"x" * (100 << 20)
                    while time.process_time() < 0.3:
                        pass
                """;
        List<Measurement> runs = run(sandbox, source, "heavy", "light");
        assertThat(runs).extracting(Measurement::ending).containsOnly(new Exited(0));
        assertThat(runs.get(0).cpuMs())
                .isGreaterThanOrEqualTo(290)
                .isGreaterThan(runs.get(1).cpuMs());
        assertThat(runs.get(0).memoryKb()).isGreaterThan(100 << 10);
        assertThat(runs.get(1).memoryKb()).isLessThan(40 << 10);
    }

    @Test
    void aProgramMayAskForTheOrdinarySchedulingPolicyAndNoOther() {
        String source = "import os\nos.sched_setscheduler(0, getattr(os, input()), os.sched_param(0))\n";
        List<Measurement> runs = run(sandbox, source, "SCHED_OTHER", "SCHED_IDLE", "SCHED_BATCH");

        assertThat(runs.get(0).succeeded()).isTrue();
        assertThat(runs.subList(1, 3)).allMatch(run -> run.errors().contains("PermissionError"));
    }

    @Test
    void aCompilerIsConfinedToo(@TempDir Path folder) throws IOException {
        Path header = Files.writeString(folder.resolve("secret.h"), "int main(void) { return 0; }");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        Toolchain gcc = Judges.TOOLCHAINS.require(Languages.builtIn().find("c").orElseThrow());
        try (Box box = sandbox.open(gcc.paths(), deadline())) {
            assertThat(gcc.compile(box, ProgramFiles.of("#include \"" + header + "\"\n")))
                    .isInstanceOfSatisfying(
                            Compilation.Refused.class,
                            refused -> assertThat(refused.summary()).contains("No such file"));
        }
    }
}
