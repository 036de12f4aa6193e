package dev.streamjudge.pack.generator;

import dev.streamjudge.io.Digests;
import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One run of a generator, which gives one test.
 *
 * @param number which of a seeded generator's tests, from 1; 0 for a single generator
 */
record GeneratorRun(ProgramSource generator, int number) {
    private static final int DRAWS_IN_ALL = 30;
    private static final int MIN_DRAWS_EACH = 10;
    private static final int MAX_BYTES = 64 << 20;

    /** Fits an {@code int} in every language. */
    private static final int SEEDS = 1_000_000_000;

    static List<GeneratorRun> singles(GeneratorFolder folder) {
        return folder.programs("singlegen").stream()
                .map(code -> new GeneratorRun(code, 0))
                .toList();
    }

    /** Returns the draws of each seeded generator. */
    static List<List<GeneratorRun>> seeded(GeneratorFolder folder) {
        List<ProgramSource> generators = folder.programs("generator");
        return generators.stream()
                .map(code -> IntStream.rangeClosed(1, Math.max(MIN_DRAWS_EACH, DRAWS_IN_ALL / generators.size()))
                        .mapToObj(number -> new GeneratorRun(code, number))
                        .toList())
                .toList();
    }

    static List<GeneratorRun> all(GeneratorFolder folder) {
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
    byte[] run(ProgramPool pool, long seed) {
        long own = Math.floorMod(Digests.number(List.of(name(), Long.toString(seed))), SEEDS);
        List<String> arguments = number == 0 ? List.of() : List.of(Long.toString(own));
        return pool.program(generator)
                .produce(
                        arguments,
                        new byte[0],
                        JuryProgram.printing(JuryProgram.LIMITS, MAX_BYTES),
                        "as it makes " + name())
                .output();
    }
}
