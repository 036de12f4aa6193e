package dev.streamjudge.pack.files;

import dev.streamjudge.io.Digests;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A problem's files at one moment. Those of a zip are the zip alone.
 *
 * @param hash of their names and contents
 */
public record FolderSnapshot(FileTree tree, Optional<TestlibHeader> testlib, String hash) {
    /** Raise it when the same files would give other tests or verdicts. */
    private static final String RULES_VERSION = "1";

    /** Reads the files only if any was touched since the last snapshot. */
    public static FolderSnapshot take(
            FileTree tree, Optional<TestlibHeader> testlib, @Nullable FolderSnapshot last, Runnable checkDeadline)
            throws IOException {
        if (last != null && last.tree.equals(tree) && last.testlib.equals(testlib)) {
            return last;
        }
        String header = testlib.map(TestlibHeader::text).orElse("");
        return new FolderSnapshot(tree, testlib, Digests.hex(List.of(RULES_VERSION, tree.hash(checkDeadline), header)));
    }
}
