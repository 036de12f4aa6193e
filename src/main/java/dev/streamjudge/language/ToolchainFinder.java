package dev.streamjudge.language;

import java.util.List;
import java.util.Optional;

/** Looks for one language's toolchain on this machine. */
public sealed interface ToolchainFinder permits CommandTemplates, ToolchainClass {
    /** Returns the programs that must be installed. */
    List<String> tools();

    /** May run the tools, to ask for their version. */
    Optional<Toolchain> find(Toolchains toolchains);
}
