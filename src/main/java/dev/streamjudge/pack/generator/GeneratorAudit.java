package dev.streamjudge.pack.generator;

import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.audit.CheckResult;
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
record GeneratorAudit(GeneratorFolder folder, Jury jury, ProgramPool pool, long seed) {
    /** A generator that is seeded with the time repeats itself within a second. */
    private static final Duration NEXT_SECOND = Duration.ofMillis(1050);

    void run(Consumer<CheckResult> results) {
        results.accept(
                jury.validates()
                        ? CheckResult.ok("fixed inputs", folder.fixedInputs().size() + " valid")
                        : CheckResult.skipped("inputs", "there is no validator"));
        List<List<GeneratorRun>> generators = Stream.concat(
                        GeneratorRun.seeded(folder).stream(),
                        GeneratorRun.singles(folder).stream().map(List::of))
                .toList();
        Map<String, String> hashes = new HashMap<>();
        Deadline nextSecond = new Deadline(Duration.ZERO);
        for (GeneratorRun draw : GeneratorRun.all(folder)) {
            hashes.put(draw.name(), hash(draw.run(pool, seed)));
            nextSecond = draw.number() <= 1 ? new Deadline(NEXT_SECOND) : nextSecond;
        }
        while (!nextSecond.left().isNegative()) {
            LockSupport.parkNanos(nextSecond.left().toNanos());
        }
        generators.forEach(draws -> results.accept(check(draws, hashes)));
    }

    private CheckResult check(List<GeneratorRun> draws, Map<String, String> hashes) {
        String generator = draws.get(0).generator().name();
        for (GeneratorRun draw : draws) {
            byte[] input = draw.run(pool, seed);
            if (!hash(input).equals(hashes.get(draw.name()))) {
                return CheckResult.failed(
                        generator,
                        "does not repeat: two runs gave different inputs for " + draw.name()
                                + "; draw all chance from the seed in the first argument");
            }
            try {
                jury.validated(input);
            } catch (InvalidInputException e) {
                return CheckResult.failed(generator, "the input " + draw.name() + " is invalid: " + e.getMessage());
            }
        }
        long distinct =
                draws.stream().map(draw -> hashes.get(draw.name())).distinct().count();
        if (draws.size() > 1 && distinct == 1) {
            return CheckResult.note(generator, "repeats, but gives one input whatever the seed");
        }
        String valid = jury.validates() ? " valid" : "";
        return CheckResult.ok(generator, "repeats; " + distinct + valid + (distinct == 1 ? " input" : " inputs"));
    }

    private static String hash(byte[] input) {
        return DigestUtils.sha256Hex(input);
    }
}
