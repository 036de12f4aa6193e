package dev.streamjudge.pack;

import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.sandbox.Deadline;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** Checks that a folder's generators repeat themselves, heed their seeds and make only valid inputs. */
record GeneratorAudit(GeneratorFolder folder, Jury jury, Bench bench, long seed) {
    /** A generator that is seeded with the time repeats itself within a second. */
    private static final Duration NEXT_SECOND = Duration.ofMillis(1050);

    void run(Consumer<Remark> remarks) {
        remarks.accept(
                jury.validates()
                        ? Remark.ok("fixed inputs", folder.fixedInputs().size() + " valid")
                        : Remark.skipped("inputs", "there is no validator"));
        List<List<Draw>> generators = Stream.concat(
                        Draw.seeded(folder).stream(),
                        Draw.singles(folder).stream().map(List::of))
                .toList();
        Map<String, String> hashes = new HashMap<>();
        Deadline nextSecond = new Deadline(Duration.ZERO);
        for (Draw draw : Draw.all(folder)) {
            hashes.put(draw.name(), hash(draw.run(bench, seed)));
            nextSecond = draw.number() <= 1 ? new Deadline(NEXT_SECOND) : nextSecond;
        }
        while (!nextSecond.left().isNegative()) {
            LockSupport.parkNanos(nextSecond.left().toNanos());
        }
        generators.forEach(draws -> remarks.accept(check(draws, hashes)));
    }

    private Remark check(List<Draw> draws, Map<String, String> hashes) {
        String generator = draws.get(0).generator().name();
        for (Draw draw : draws) {
            byte[] input = draw.run(bench, seed);
            if (!hash(input).equals(hashes.get(draw.name()))) {
                return Remark.failed(
                        generator,
                        "does not repeat: two runs gave different inputs for " + draw.name()
                                + "; draw all chance from the seed in the first argument");
            }
            try {
                jury.validated(input);
            } catch (InvalidInputException e) {
                return Remark.failed(generator, "the input " + draw.name() + " is invalid: " + e.getMessage());
            }
        }
        long distinct =
                draws.stream().map(draw -> hashes.get(draw.name())).distinct().count();
        if (draws.size() > 1 && distinct == 1) {
            return new Remark(Remark.Level.NOTE, generator, "repeats, but gives one input whatever the seed");
        }
        String valid = jury.validates() ? " valid" : "";
        return Remark.ok(generator, "repeats; " + distinct + valid + (distinct == 1 ? " input" : " inputs"));
    }

    private static String hash(byte[] input) {
        return DigestUtils.sha256Hex(input);
    }
}
