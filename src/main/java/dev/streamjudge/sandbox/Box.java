package dev.streamjudge.sandbox;

import dev.streamjudge.io.HostException;
import dev.streamjudge.io.TemporarySpace;
import dev.streamjudge.sandbox.Measurement.Ending;
import dev.streamjudge.sandbox.Measurement.Exited;
import dev.streamjudge.sandbox.Measurement.Signalled;
import dev.streamjudge.sandbox.Measurement.Stopped;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * One sandbox, for one submission and one thread.
 *
 * <p>It has a program folder, which lasts and which only builds may write to, and a scratch folder, which is each
 * run's working folder and is fresh for each. Methods throw {@link HostException} if the box fails, {@link
 * Deadline.PassedException} at its deadline, and {@link CancellationException} once its {@link Sandbox} is closed.
 */
public final class Box implements AutoCloseable {
    private static final String PROGRAM = "program";
    private static final String SCRATCH = "tmp";
    private static final int SCRATCH_KB = 64 << 10;
    private static final int BUILD_SCRATCH_KB = 512 << 10;

    /** A compiler removes what it could not finish, so a disk that was full has some room again. */
    private static final long LEAST_DISK_BYTES = 16 << 20;

    private interface Request<T> {
        T run() throws IOException;
    }

    private final Sandbox sandbox;
    private final Wire wire;
    private final String root;
    private final List<String> linksOutsideScratch = new ArrayList<>();
    private Deadline deadline;
    private @Nullable List<Object> forkServerFor;
    private boolean mayFork;

    Box(Sandbox sandbox, Wire wire, Deadline deadline) {
        this.sandbox = sandbox;
        this.wire = wire;
        this.deadline = deadline;
        this.mayFork = sandbox.isConfined();
        this.root = exchange(wire::readText);
    }

    /** Returns the absolute path at which commands find a file of the program folder, or with "" the folder. */
    public String programPath(String name) {
        return root + "/" + PROGRAM + (name.isEmpty() ? "" : "/" + name);
    }

    public Deadline deadline() {
        return deadline;
    }

    /** For a box that outlasts the work for which it was opened. */
    public void setDeadline(Deadline deadline) {
        this.deadline = deadline;
    }

    /** Writes files to the program folder. All may be executed. */
    public void put(Map<String, byte[]> files) {
        exchange(() -> put(PROGRAM, files));
    }

    /** Reads the program folder. */
    public Map<String, byte[]> programFiles() {
        return exchange(() -> read(PROGRAM));
    }

    /** Reads what the last run left in the scratch folder. */
    public Map<String, byte[]> scratchFiles() {
        return exchange(() -> read(SCRATCH));
    }

    /** Runs a build tool, which may start processes and write to the program folder. */
    public Measurement build(Command command, RunLimits limits) {
        return exchange(() -> {
            prepare(Scratch.EMPTY, BUILD_SCRATCH_KB);
            send(request('B', limits).bytes(new byte[0]), command);
            return measurement();
        });
    }

    /** Runs a program, which may start threads but no processes, and write to the scratch folder only. */
    public Measurement run(Command command, byte[] input, RunLimits limits, Scratch scratch) {
        return exchange(() -> {
            if (hasForkServer(command, limits)) {
                prepare(scratch, SCRATCH_KB);
                mayFork = request('F', limits).bytes(input).readNumber() != 0;
                if (mayFork) {
                    return measurement();
                }
            }
            prepare(scratch, SCRATCH_KB);
            send(request('R', limits).bytes(input), command);
            return measurement();
        });
    }

    /**
     * Starts a process that stays, confined like a program. It writes a byte to standard output when it is ready, and
     * then does one job for each byte on its standard input, and writes a byte after each. Returns nothing, and ends
     * it, if it passes a limit or dies.
     */
    public Optional<DaemonUsage> startDaemon(Command command, RunLimits limits) {
        return exchange(() -> {
            prepare(Scratch.EMPTY, SCRATCH_KB);
            send(request('D', limits), command);
            return answer();
        });
    }

    /** Has the daemon do a job in a fresh scratch folder. Returns nothing, and ends it, if it passes a limit or dies. */
    public Optional<DaemonUsage> askDaemon(Scratch scratch, RunLimits limits) {
        return exchange(() -> {
            prepare(scratch, BUILD_SCRATCH_KB);
            request('A', limits);
            return answer();
        });
    }

    public void endDaemon() {
        exchange(() -> wire.request('E').flush());
    }

    /** Runs a program as {@link #run} does, only to learn which rule of the sandbox it ran into last, if any. */
    public Optional<DeniedCall> findDeniedCall(Command command, byte[] input, RunLimits limits, Scratch scratch) {
        return exchange(() -> {
            prepare(scratch, SCRATCH_KB);
            send(request('T', limits).bytes(input), command);
            measurement();
            return DeniedCall.numbered(wire.readNumber());
        });
    }

    void meet(char role, String folder) {
        exchange(() -> wire.request(role).text(folder).readNumber());
    }

    void startWithInteractor(Command command, RunLimits limits, Scratch scratch) {
        exchange(() -> {
            prepare(scratch, SCRATCH_KB);
            send(request('C', limits), command);
            return wire.flush();
        });
    }

    Measurement runInteractor(BoxPair.Launch launch) {
        return exchange(() -> {
            prepare(Scratch.EMPTY, SCRATCH_KB);
            Wire request = request('I', launch.limits())
                    .number(launch.startsProcesses() ? 1 : 0)
                    .number(launch.acceptingStatus());
            send(request, launch.command());
            return measurement();
        });
    }

    BoxPair.Exchange finishExchange(Measurement interactor) {
        return exchange(() -> new BoxPair.Exchange(measurement(), interactor, wire.readNumber() != 0, wire.readText()));
    }

    /** Returns the absolute path of the scratch folder. */
    public String scratchPath() {
        return root + "/" + SCRATCH;
    }

    @Override
    public void close() {
        sandbox.release(wire);
    }

    private boolean hasForkServer(Command command, RunLimits limits) throws IOException {
        String script = command.forkPoint();
        if (script == null || !mayFork) {
            return false;
        }
        List<Object> wanted = List.of(command, limits.stackMb(), limits.memoryMb());
        if (!wanted.equals(forkServerFor)) {
            forkServerFor = wanted;
            // The script is emptied meanwhile: should the fork server fail to pause the interpreter, it would run it.
            String name = script.substring(programPath("").length() + 1);
            byte[] program = read(PROGRAM).getOrDefault(name, new byte[0]);
            put(PROGRAM, Map.of(name, new byte[0]));
            RunLimits anyOutput = new RunLimits(
                    limits.cpuMs(), limits.idleMs(), limits.memoryMb(), limits.stackMb(), RunLimits.MAX_OUTPUT_BYTES);
            prepare(Scratch.EMPTY, SCRATCH_KB);
            send(
                    request('Z', anyOutput),
                    command.with("LD_PRELOAD", sandbox.forkServer())
                            .with("FORK_AT", script)
                            // Library calls are then looked up once, and not in each copy.
                            .with("LD_BIND_NOW", "1"));
            mayFork = answer().isPresent();
            put(PROGRAM, Map.of(name, program));
        }
        return mayFork;
    }

    private void prepare(Scratch scratch, int sizeKb) throws IOException {
        for (String link : linksOutsideScratch) {
            wire.request('L').text(link).text("");
        }
        linksOutsideScratch.clear();
        int filesKb = scratch.files().values().stream()
                .mapToInt(file -> (file.length >> 10) + 4)
                .sum();
        wire.request('S').number(sizeKb + filesKb);
        put(SCRATCH, scratch.files());
        for (Map.Entry<String, String> link : scratch.links().entrySet()) {
            String path = resolve(SCRATCH, link.getKey());
            wire.request('L').text(path).text(link.getValue());
            if (!path.startsWith(SCRATCH + "/")) {
                linksOutsideScratch.add(path);
            }
        }
    }

    private Wire put(String folder, Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            wire.request('P').text(resolve(folder, file.getKey())).bytes(file.getValue());
        }
        return wire;
    }

    /** Returns a path from the box's root, which no number of {@code ..} leaves. */
    private static String resolve(String folder, String path) {
        Deque<String> names = new ArrayDeque<>();
        for (String name : (path.startsWith("/") ? path : folder + "/" + path).split("/", -1)) {
            if (name.equals("..")) {
                names.pollLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return String.join("/", names);
    }

    private Map<String, byte[]> read(String folder) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        wire.request('G').text(folder);
        for (String path = wire.readText(); !path.isEmpty(); path = wire.readText()) {
            files.put(path.substring(folder.length() + 1), wire.readBytes());
        }
        return files;
    }

    private Wire request(char kind, RunLimits limits) throws IOException {
        long wallMs = deadline.left().toMillis();
        if (wallMs <= 0) {
            throw deadline.passed();
        }
        return wire.request(kind)
                .number(limits.cpuMs())
                .number(limits.idleMs())
                .number(wallMs)
                .number((long) limits.memoryMb() << 10)
                .number((long) limits.stackMb() << 10)
                .number(limits.outputBytes());
    }

    private void send(Wire request, Command command) throws IOException {
        Map<String, String> environment = new TreeMap<>(
                Map.of("PATH", "/usr/bin:/bin", "LANG", "C.UTF-8", "HOME", scratchPath(), "TMPDIR", scratchPath()));
        environment.putAll(command.environment());
        request.texts(command.arguments())
                .texts(environment.entrySet().stream()
                        .map(variable -> variable.getKey() + "=" + variable.getValue())
                        .toList());
    }

    private Optional<DaemonUsage> answer() throws IOException {
        boolean answered = wire.readNumber() != 0;
        int stop = wire.readNumber();
        DaemonUsage usage = new DaemonUsage(wire.readNumber(), wire.readNumber());
        return stopOf(stop).isEmpty() && answered ? Optional.of(usage) : Optional.empty();
    }

    private Measurement measurement() throws IOException {
        int stop = wire.readNumber();
        int signal = wire.readNumber();
        int status = wire.readNumber();
        int cpuMs = wire.readNumber();
        int memoryKb = wire.readNumber();
        byte[] output = wire.readBytes();
        String errors = wire.readText();
        Ending ending = stopOf(stop).orElse(signal != 0 ? new Signalled(signal) : new Exited(status));
        Measurement run = new Measurement(ending, cpuMs, memoryKb, output, errors);
        if (!run.succeeded()) {
            checkRoom();
        }
        return run;
    }

    /** A box that is not confined is on disk, and a program must not be blamed when that is full. */
    private void checkRoom() {
        if (!sandbox.isConfined() && TemporarySpace.folder().toFile().getUsableSpace() < LEAST_DISK_BYTES) {
            throw TemporarySpace.failure("it has almost no space left");
        }
    }

    private Optional<Ending> stopOf(int stop) {
        // The numbers are those of supervisor.h.
        return switch (stop) {
            case 0 -> Optional.empty();
            case 1 -> Optional.of(Stopped.CPU);
            case 2 -> Optional.of(Stopped.IDLE);
            case 3 -> Optional.of(Stopped.MEMORY);
            case 4 -> Optional.of(Stopped.OUTPUT);
            case 6 -> Optional.of(Stopped.REJECTED);
            default -> throw deadline.passed();
        };
    }

    private <T> T exchange(Request<T> exchange) {
        try {
            return exchange.run();
        } catch (IOException e) {
            String cause = wire.errorOutput();
            close();
            sandbox.checkOpen();
            checkRoom();
            throw new HostException(cause);
        }
    }
}
