package dev.streamjudge.pack.files;

import dev.streamjudge.io.HostException;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Tests in an entry of the cache, as {@code 0.in}, {@code 0.ans} and so on, with a list of their names. */
public final class StoredTests {
    private static final String NAMES = "names";

    private final Path folder;
    private final List<String> names = new ArrayList<>();

    /** Begins to fill an entry. */
    public StoredTests(Path folder) {
        this.folder = folder;
    }

    public static List<TestCase> read(PreparedCache.CachedFolder cached) {
        List<TestCase> tests = new ArrayList<>();
        FileTree tree = cached.tree();
        for (String name : cached.lines(NAMES)) {
            tests.add(new TestCase(name, tree.file(tests.size() + ".in"), tree.file(tests.size() + ".ans"), false));
        }
        return tests;
    }

    public void add(String name, byte[] input, byte[] expected) {
        try {
            Files.write(folder.resolve(names.size() + ".in"), input);
            Files.write(folder.resolve(names.size() + ".ans"), expected);
            names.add(name);
        } catch (IOException e) {
            throw new HostException("cannot keep a test in the cache folder: " + IoErrors.fileAndCause(e));
        }
    }

    public void finish() throws IOException {
        Files.write(folder.resolve(NAMES), names);
    }
}
