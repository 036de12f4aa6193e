package dev.streamjudge.pack.program;

import dev.streamjudge.io.HostException;
import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Crash;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.BoxPair;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.Measurement.Exited;
import dev.streamjudge.sandbox.Measurement.Signalled;
import dev.streamjudge.sandbox.Measurement.Stopped;
import dev.streamjudge.sandbox.RunLimits;
import dev.streamjudge.sandbox.Scratch;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One of a problem's own programs, ready to run in a box that no submission ever enters. */
public record JuryProgram(ProgramSource code, Toolchains toolchains, Box box, Compilation.Compiled program) {
    static final String SHIMS = ".shims";

    /** For generators, validators and checkers, where a problem states nothing else. */
    public static final RunLimits LIMITS = new RunLimits(60_000, 60_000, 2048, 512, 8 << 20);

    private static final int MAX_WORDS = 300;
    private static final Pattern GAPS = Pattern.compile("[\\s\\p{Cntrl}]+");

    static Command shell(Box box, String script) {
        return Command.of("/bin/sh", "-c", "cd \"$0\" && " + script, box.programPath(""))
                .with("PATH", box.programPath(SHIMS) + ":/usr/bin:/bin");
    }

    /** Puts a file where the program can read it, and returns its path. */
    public String offer(String name, byte[] content) {
        box.put(Map.of(".data/" + name, content));
        return box.programPath(".data/" + name);
    }

    public Measurement run(List<String> arguments, byte[] input, RunLimits limits) {
        Measurement run;
        if (code.hasScripts()) {
            // A script starts processes, which only builds may.
            offer("stdin", input);
            run = box.build(shell(box, "exec ./run \"$@\" < .data/stdin").plus(arguments), limits);
        } else {
            Command command = toolchain().command(box, program, limits.memoryMb());
            // A waiting interpreter has its arguments already, so it would be started anew each time.
            Command full = arguments.isEmpty()
                    ? command
                    : new Command(command.plus(arguments).arguments(), command.environment(), null);
            run = box.run(full, input, withRuntime(limits), new Scratch(Map.of(), Map.of("dev", "/dev")));
        }
        return survived(run);
    }

    /** Returns how to start it as an interactor. */
    public BoxPair.Launch launch(List<String> arguments, RunLimits limits, int acceptingStatus) {
        return code.hasScripts()
                ? new BoxPair.Launch(shell(box, "exec ./run \"$@\"").plus(arguments), limits, true, acceptingStatus)
                : new BoxPair.Launch(
                        toolchain().command(box, program, limits.memoryMb()).plus(arguments),
                        withRuntime(limits),
                        false,
                        acceptingStatus);
    }

    private RunLimits withRuntime(RunLimits limits) {
        return new RunLimits(
                limits.cpuMs(),
                limits.idleMs(),
                limits.memoryMb() + toolchain().overheadMb(),
                limits.stackMb(),
                limits.outputBytes());
    }

    /** Returns a run, unless the host has killed it. */
    public Measurement survived(Measurement run) {
        if (run.ending().equals(new Signalled(Signalled.SIGKILL))) {
            throw new HostException(code.name() + " was killed, perhaps because the host is out of memory");
        }
        return run;
    }

    /** Runs it for what it prints; {@code occasion} ends the sentence that tells of a failure. */
    public Measurement produce(List<String> arguments, byte[] input, RunLimits limits, String occasion) {
        Measurement run = run(arguments, input, limits);
        if (!run.succeeded()) {
            throw failure(run, occasion);
        }
        return run;
    }

    /** Tells whether an exit status comes from the runtime, and so says nothing of what the program decided. */
    public boolean crashed(Measurement run) {
        // Where a crash is a signal, words that look like one may only quote the output that was checked.
        return !(run.ending() instanceof Exited)
                || (!run.succeeded()
                        && !toolchain().crashesBySignal()
                        && toolchain().crash(run.errors()).isPresent());
    }

    /** Blames the problem for a run that ended as it should not, unless the toolchain is to blame. */
    public BrokenProblemException failure(Measurement run, String occasion) {
        toolchains.selfTest(code.language().orElseThrow(), box.deadline());
        String what = "fails";
        if (run.ending() instanceof Stopped stopped) {
            what = switch (stopped) {
                case CPU, IDLE -> "takes too long";
                case MEMORY -> "needs too much memory";
                case OUTPUT -> "prints too much";
                case REJECTED -> "is rejected";
            };
        } else if (run.ending() instanceof Signalled signal) {
            what = "crashes with " + signal.name();
        } else if (run.ending() instanceof Exited exit) {
            what = "ends with exit status " + exit.status();
        }
        return new BrokenProblemException(code.name() + " " + what + " " + occasion, words(run));
    }

    /** Returns what a run said, on one line. */
    public String words(Measurement run) {
        String said = run.errors().isBlank()
                ? ""
                : toolchain().crash(run.errors()).map(Crash::what).orElse(run.errors());
        return oneLine(said.replace(box.programPath("") + "/", ""));
    }

    public static String oneLine(String text) {
        String line = text.substring(0, Math.min(text.length(), 10 * MAX_WORDS))
                .strip()
                .transform(start -> GAPS.matcher(start).replaceAll(" "));
        return line.length() > MAX_WORDS ? line.substring(0, MAX_WORDS) + "..." : line;
    }

    public static RunLimits printing(RunLimits limits, int outputBytes) {
        return new RunLimits(limits.cpuMs(), limits.idleMs(), limits.memoryMb(), limits.stackMb(), outputBytes);
    }

    public Toolchain toolchain() {
        return toolchains.require(code.language().orElseThrow());
    }
}
