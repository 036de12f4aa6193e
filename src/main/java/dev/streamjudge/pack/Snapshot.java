package dev.streamjudge.pack;

import dev.streamjudge.io.Digests;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.problem.BrokenProblemException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A problem's files at one moment. Those of a zip are the zip alone.
 *
 * @param hash of their names and contents
 */
record Snapshot(Tree tree, Optional<TestlibHeader> testlib, String hash) {
    /** Raise it when the same files would give other tests or verdicts. */
    private static final String RULES_VERSION = "1";

    /** Looks at every file, but reads them only if any was touched since the last time. */
    static Snapshot take(Place place, @Nullable Snapshot last, Runnable goOn) {
        try {
            Tree tree = switch (place.kind()) {
                case GENERATOR_FOLDER -> Tree.read(place.path(), Tree.Scope.TOP_FILES);
                case PACKAGE -> Tree.read(place.path(), Tree.Scope.PACKAGE);
                case ZIP -> new Tree(new TreeMap<>(Map.of("zip", StoredFile.at(place.path()))), List.of());
            };
            Optional<TestlibHeader> testlib = place.kind() == Place.Kind.GENERATOR_FOLDER
                    ? TestlibHeader.find(place.path(), place.top())
                    : Optional.empty();
            if (last != null && last.tree.equals(tree) && last.testlib.equals(testlib)) {
                return last;
            }
            String header = testlib.map(TestlibHeader::text).orElse("");
            return new Snapshot(tree, testlib, Digests.hex(List.of(RULES_VERSION, tree.hash(goOn), header)));
        } catch (IOException e) {
            throw new BrokenProblemException("its files cannot be read: " + IoErrors.fileAndCause(e));
        }
    }
}
