package dev.streamjudge.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.problem.TestCase;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** The usual way to judge: a cold compiler for each program, and a fresh bubblewrap for each test. */
record ColdJudge(Path folder, List<TestCase> tests) {
    private static final String JDK = System.getProperty("java.home");

    /** The commands run in the program's folder. */
    private record Recipe(String file, String compile, String run) {}

    private static Recipe recipe(String language) {
        String java = JDK + "/bin/java -XX:+UseSerialGC -Xss256m ";
        return switch (language) {
            case "c" -> new Recipe("Main.c", "gcc -O2 -w -static -std=gnu11 -o Main Main.c -lm", "./Main");
            case "cpp" -> new Recipe("Main.cc", "g++ -O2 -w -static -std=gnu++17 -o Main Main.cc", "./Main");
            case "python" ->
                new Recipe("Main.py", "/usr/bin/python3 -m py_compile Main.py", "/usr/bin/python3 Main.py");
            case "java" -> new Recipe("Main.java", JDK + "/bin/javac Main.java", java + "Main");
            default -> new Recipe("Main.kt", "kotlinc Main.kt -include-runtime -d Main.jar", java + "-jar Main.jar");
        };
    }

    /** Judges so many right programs on each of so many threads. */
    void judge(String kind, int threads, int each) {
        Runnable share = () -> IntStream.range(0, each)
                .forEach(program ->
                        judge(recipe(TypicalPrograms.languageOf(kind)), TypicalPrograms.distinctSource(kind)));
        IntStream.range(0, threads)
                .mapToObj(thread -> CompletableFuture.runAsync(share, task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }

    private void judge(Recipe recipe, String source) {
        try {
            Path home = Files.createTempDirectory(folder, "program");
            Files.writeString(home.resolve(recipe.file()), source);
            run(home, List.of(recipe.compile().split(" ")), "");
            List<String> confined = new ArrayList<>(
                    List.of("bwrap", "--unshare-all", "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"));
            for (String shown : List.of("/usr", "/lib", "/lib64", "/etc", JDK, home.toString())) {
                confined.addAll(List.of("--ro-bind-try", shown, shown));
            }
            confined.addAll(List.of(recipe.run().split(" ")));
            for (TestCase test : tests) {
                assertThat(run(home, confined, test.input())).isEqualTo(test.expected());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String run(Path home, List<String> command, String input) throws IOException {
        Process process = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
