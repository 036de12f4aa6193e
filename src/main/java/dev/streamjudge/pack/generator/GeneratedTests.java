package dev.streamjudge.pack.generator;

import dev.streamjudge.pack.files.PreparedCache;
import dev.streamjudge.pack.files.StoredTests;
import dev.streamjudge.problem.TestCase;
import java.util.List;

/**
 * Tests that {@link TestMaker} has written to the cache.
 *
 * @param looseLayout whether the reference lays its output out otherwise than the author's answers do
 */
record GeneratedTests(List<TestCase> tests, List<String> notes, boolean looseLayout) {

    static final String NOTES = "notes";
    static final String LOOSE_LAYOUT = "loose-layout";

    static GeneratedTests read(PreparedCache.CachedFolder cached) {
        return new GeneratedTests(
                StoredTests.read(cached),
                cached.lines(NOTES),
                cached.tree().files().containsKey(LOOSE_LAYOUT));
    }
}
