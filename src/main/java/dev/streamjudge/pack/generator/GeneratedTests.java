package dev.streamjudge.pack.generator;

import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.PreparedCache;
import dev.streamjudge.problem.TestCase;
import java.util.ArrayList;
import java.util.List;

/**
 * Tests that {@link TestMaker} has written to the cache, as {@code 0.in}, {@code 0.ans} and so on.
 *
 * @param looseLayout whether the reference lays its output out otherwise than the author's answers do
 */
record GeneratedTests(List<TestCase> tests, List<String> notes, boolean looseLayout) {
    static final String NAMES = "names";
    static final String NOTES = "notes";
    static final String LOOSE_LAYOUT = "loose-layout";

    static GeneratedTests read(PreparedCache.CachedFolder cached) {
        List<TestCase> tests = new ArrayList<>();
        FileTree tree = cached.tree();
        for (String name : cached.lines(NAMES)) {
            tests.add(new TestCase(name, tree.file(tests.size() + ".in"), tree.file(tests.size() + ".ans"), false));
        }
        return new GeneratedTests(tests, cached.lines(NOTES), tree.files().containsKey(LOOSE_LAYOUT));
    }
}
