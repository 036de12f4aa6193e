package dev.streamjudge.sandbox;

import dev.streamjudge.io.HostException;
import dev.streamjudge.io.TemporarySpace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Opens boxes, for many threads. It does nothing until the first is asked for. */
public final class Sandbox implements AutoCloseable {
    private final boolean confined;
    private final Consumer<String> warnings;
    private final Set<Wire> open = ConcurrentHashMap.newKeySet();
    private @Nullable ToolCache tools;
    private volatile boolean closed;

    private Sandbox(boolean confined, Consumer<String> warnings) {
        this.confined = confined;
        this.warnings = warnings;
    }

    /** Logs its warnings. */
    public static Sandbox bubblewrap() {
        return bubblewrap(warning -> LoggerFactory.getLogger(Sandbox.class).warn("{}", warning));
    }

    public static Sandbox bubblewrap(Consumer<String> warnings) {
        return new Sandbox(true, warnings);
    }

    /** Limits and measures programs, but leaves them the user's files. For one's own code only. */
    public static Sandbox unconfined(Consumer<String> warnings) {
        return new Sandbox(false, warnings);
    }

    public boolean isConfined() {
        return confined;
    }

    public synchronized ToolCache tools() {
        if (tools == null) {
            tools = new ToolCache(CacheFolders.forTools(), warnings);
        }
        return tools;
    }

    /** Tries the sandbox. If it cannot start, says why, and how to mend that. */
    public Optional<String> obstacle() {
        List<String> commandLine;
        try {
            commandLine = commandLine(List.of(), null);
        } catch (HostException e) {
            return Optional.of("the sandbox cannot start: " + e.getMessage());
        }
        try (Box box = start(commandLine, new Deadline(Duration.ofMinutes(1)))) {
            RunLimits limits = new RunLimits(5000, 5000, 64, 8, 0);
            if (!box.run(Command.of("/bin/true"), new byte[0], limits, Scratch.EMPTY)
                    .succeeded()) {
                throw new HostException("/bin/true failed in it");
            }
            return Optional.empty();
        } catch (HostException e) {
            String cause = e.getMessage().lines().findFirst().orElse("");
            return Optional.of(
                    "the sandbox cannot start (" + cause + ")" + (confined ? "; " + HostRules.HERE.advice() : ""));
        }
    }

    /** Opens a box that sees the system's programs and libraries, and these paths, read-only. */
    public Box open(List<Path> toolchain, Deadline deadline) {
        return start(commandLine(toolchain, null), deadline);
    }

    /** Opens a box for a program and one for its interactor, each with its own toolchain. */
    public BoxPair openPair(List<Path> programPaths, List<Path> interactorPaths, Deadline deadline) {
        return BoxPair.open(
                (paths, meeting) -> start(commandLine(paths, meeting), deadline),
                programPaths,
                interactorPaths,
                confined);
    }

    /** Ends every open box. Work in them ends with a {@link CancellationException}. */
    @Override
    public void close() {
        closed = true;
        List.copyOf(open).forEach(this::release);
    }

    /** Throws {@link CancellationException} if this is closed. */
    public void checkOpen() {
        if (closed) {
            throw new CancellationException("grading was stopped");
        }
    }

    private Box start(List<String> commandLine, Deadline deadline) {
        ProcessBuilder builder = new ProcessBuilder(commandLine).directory(new File("/"));
        builder.environment().clear();
        Wire wire;
        try {
            wire = new Wire(builder.start());
        } catch (IOException e) {
            throw new HostException("cannot start a sandbox", e);
        }
        open.add(wire);
        if (closed) {
            release(wire);
        }
        return new Box(this, wire, deadline);
    }

    private List<String> commandLine(List<Path> toolchain, @Nullable Path meeting) {
        if (!System.getProperty("os.name").equals("Linux")) {
            throw new HostException("programs are run on Linux only");
        }
        // In a session of its own: a Ctrl-C must stop the grader, not turn a running program into a failed one.
        List<String> line = new ArrayList<>(List.of(Bubblewrap.tool("setsid", "util-linux")));
        Path supervisor = supervisorFolder().resolve(NativeTools.SUPERVISOR);
        line.addAll(
                confined
                        ? Bubblewrap.commandLine(supervisor, toolchain, meeting)
                        : List.of(supervisor.toString(), TemporarySpace.folder().toString()));
        return line;
    }

    private Path supervisorFolder() {
        return NativeTools.supervisor(tools());
    }

    String forkServer() {
        return supervisorFolder().resolve(NativeTools.FORK_SERVER).toString();
    }

    void release(Wire wire) {
        wire.hangUp();
        open.remove(wire);
    }
}
