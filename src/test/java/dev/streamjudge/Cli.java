package dev.streamjudge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs bin/streamjudge as a user does, with its output and its temporary files in one folder. */
public final class Cli implements AutoCloseable {
    /** Below 32768, where Linux starts to hand out ports. Two builds on one machine start at different places. */
    private static final AtomicInteger NEXT_PORT =
            new AtomicInteger(20_000 + ThreadLocalRandom.current().nextInt(12_000));

    private final Path folder;
    private final List<String> launcher;
    private final Map<String, String> variables = new HashMap<>();
    private final List<Process> started = new ArrayList<>();

    /** A process that may still be running. */
    public record Run(Process process, Path outFile, Path errFile) {
        public int status() {
            Events.until("the end of a command", () -> !process.isAlive());
            return process.exitValue();
        }

        public String out() {
            return read(outFile);
        }

        public String err() {
            return read(errFile);
        }

        public List<JsonNode> rows() {
            try (var rows = new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(out())) {
                return rows.readAll();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        public List<String> verdicts() {
            return rows().stream().map(row -> row.get("verdict").asText()).toList();
        }

        /** Waits until standard error matches, and returns the match. */
        public MatchResult awaitError(String pattern) {
            Matcher matcher = Pattern.compile(pattern).matcher("");
            Events.until(pattern, () -> {
                boolean alive = process.isAlive();
                boolean found = matcher.reset(err()).find();
                assertThat(found || alive).as(err()).isTrue();
                return found;
            });
            return matcher;
        }

        public void kill() {
            process.destroyForcibly().onExit().join();
        }

        private static String read(Path file) {
            try {
                return new String(Files.readAllBytes(file), UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public Cli(Path folder) {
        this(folder, List.of(Path.of("bin/streamjudge").toAbsolutePath().toString()));
    }

    public Cli(Path folder, List<String> launcher) {
        this.folder = folder;
        this.launcher = launcher;
        temporaryFolder().toFile().mkdirs();
        variables.put("TMPDIR", temporaryFolder().toString());
        variables.put("STREAMJUDGE_NO_CACHE", "true");
    }

    public Path temporaryFolder() {
        return folder.resolve("tmp");
    }

    public Cli with(String variable, String value) {
        variables.put(variable, value);
        return this;
    }

    /** Adds to the options that the build gives to every JVM of a test. */
    public Cli withJavaOption(String option) {
        return with("JAVA_OPTS", System.getenv().getOrDefault("JAVA_OPTS", "") + " " + option);
    }

    /** Starts a command and leaves its standard input open. */
    public Run start(Object... arguments) throws IOException {
        Path out = Files.createTempFile(folder, "out", "");
        Path err = Files.createTempFile(folder, "err", "");
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(launcher.stream(), Stream.of(arguments).map(String::valueOf))
                                .toList())
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().putAll(variables);
        Process process = builder.start();
        started.add(process);
        return new Run(process, out, err);
    }

    /** Runs a command to its end. */
    public Run run(Object... arguments) throws IOException {
        return pipe("", arguments);
    }

    public Run pipe(String input, Object... arguments) throws IOException {
        Run run = start(arguments);
        try (OutputStream in = run.process().getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        run.status();
        return run;
    }

    /** Returns a port that no other test gets, not even by asking for port 0 while this one's server is down. */
    public static int freePort() throws IOException {
        while (true) {
            try (ServerSocket socket =
                    new ServerSocket(NEXT_PORT.getAndIncrement(), 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            } catch (BindException e) {
                // Another program has it.
            }
        }
    }

    @Override
    public void close() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
        Events.until(
                "temporary folders to be removed",
                () -> temporaryFolder().toFile().list().length == 0);
    }
}
