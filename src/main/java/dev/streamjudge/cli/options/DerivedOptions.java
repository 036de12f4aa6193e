package dev.streamjudge.cli.options;

import dev.streamjudge.problem.version.DerivedUse;
import picocli.CommandLine.Option;

/** What becomes of the tests that are made from a problem's validator. */
public final class DerivedOptions {
    @Option(
            names = "--derived-tests",
            paramLabel = "USE",
            description =
                    "Tests made from a problem's validator: doubt (default) reports a failure beside the AC, strict makes it the verdict, off runs none.")
    private DerivedUse use = DerivedUse.DOUBT;

    public DerivedUse use() {
        return use;
    }
}
