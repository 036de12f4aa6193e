package dev.streamjudge.runner;

import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;

/** A program that is ready to run in its box, and the limits that hold for it. */
public record CompiledProgram(Box box, Toolchain toolchain, Compilation.Compiled compiled, TestLimits limits) {
    Command command() {
        return toolchain.command(box, compiled, limits.memoryMb());
    }
}
