package dev.streamjudge.language;

import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Deadline;
import dev.streamjudge.sandbox.Measurement;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** One language's tools on this machine. An instance serves many threads. */
public interface Toolchain {
    /** Returns a name and a version, such as {@code GCC 12.2.0}. */
    String version();

    /** Says why right programs may fail on this version, if that is so. */
    default Optional<String> shortcoming() {
        return Optional.empty();
    }

    /** Returns what a box must see beyond the system's programs and libraries. */
    List<Path> paths();

    /** Returns what a box must see to compile this program. It may have to compile a shared header first. */
    default List<Path> pathsToCompile(ProgramFiles program, Deadline deadline) {
        return paths();
    }

    /** Leaves the program, ready to run, in the box's program folder. */
    Compilation compile(Box box, ProgramFiles program);

    /** Tells whether a crash always ends in a signal, so that an exit status is always the program's own choice. */
    default boolean crashesBySignal() {
        return false;
    }

    /** Returns the command that runs a program within a memory limit. */
    Command command(Box box, Compilation.Compiled program, int memoryMb);

    /**
     * Prepares one process for many tests of the program in the box, if there is nothing in it by which a test could
     * tell that from a process of its own. {@link SharedProcess} says what the command must do.
     */
    default Optional<Command> sharedCommand(Box box, Compilation.Compiled program, int memoryMb) {
        return Optional.empty();
    }

    /** Reads the runtime's report of an uncaught error from what a program wrote to standard error. */
    Optional<Crash> crash(String errors);

    /** Returns the memory that the runtime may use beyond the limit, where the command holds the program to that. */
    default int overheadMb() {
        return 0;
    }

    /**
     * Returns an interpreter's complaint about the syntax of the program in the box. A program that has run has none,
     * so this is worth asking only about one that failed at once.
     */
    default Optional<Compilation.Refused> checkSyntax(Box box) {
        return Optional.empty();
    }

    /** Looks for the line of a crash that came without one; {@code rerun} runs a command on the same input. */
    default OptionalInt findCrashLine(Box box, Compilation.Compiled program, Function<Command, Measurement> rerun) {
        return OptionalInt.empty();
    }
}
