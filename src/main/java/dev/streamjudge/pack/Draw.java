package dev.streamjudge.pack;

import dev.streamjudge.io.Digests;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One run of a generator, which gives one test.
 *
 * @param number which of a seeded generator's tests, from 1; 0 for a single generator
 */
record Draw(Code generator, int number) {
    private static final int DRAWS_IN_ALL = 30;
    private static final int MIN_DRAWS_EACH = 10;
    private static final int MAX_BYTES = 64 << 20;

    /** Fits an {@code int} in every language. */
    private static final int SEEDS = 1_000_000_000;

    static List<Draw> singles(GeneratorFolder folder) {
        return folder.programs("singlegen").stream()
                .map(code -> new Draw(code, 0))
                .toList();
    }

    /** Returns the draws of each seeded generator. */
    static List<List<Draw>> seeded(GeneratorFolder folder) {
        List<Code> generators = folder.programs("generator");
        return generators.stream()
                .map(code -> IntStream.rangeClosed(1, Math.max(MIN_DRAWS_EACH, DRAWS_IN_ALL / generators.size()))
                        .mapToObj(number -> new Draw(code, number))
                        .toList())
                .toList();
    }

    static List<Draw> all(GeneratorFolder folder) {
        return Stream.concat(seeded(folder).stream().flatMap(List::stream), singles(folder).stream())
                .toList();
    }

    String name() {
        return number == 0 ? generator.name() : generator.name() + "#" + number;
    }

    /** Returns about how much it may print. Few seeded generators print much, and many of them run at once. */
    long likelyBytes() {
        return number == 0 ? MAX_BYTES : MAX_BYTES / 4;
    }

    /** The generator's seed is hashed from the suite's, so that one test that was shown tells nothing about the others. */
    byte[] run(Bench bench, long seed) {
        long own = Math.floorMod(Digests.number(List.of(name(), Long.toString(seed))), SEEDS);
        List<String> arguments = number == 0 ? List.of() : List.of(Long.toString(own));
        return bench.tool(generator)
                .produce(arguments, new byte[0], Tool.printing(Tool.LIMITS, MAX_BYTES), "as it makes " + name())
                .output();
    }
}
