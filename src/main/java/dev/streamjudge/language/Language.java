package dev.streamjudge.language;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A language that programs may be written in.
 *
 * @param spellings a pattern for its other names, in lower case and without blanks
 * @param endings of its files, without the dot
 * @param selfTest a program that reads two numbers and prints their sum
 * @param install how to get its toolchain
 * @param finder looks for its toolchain on this machine
 * @param compilesEverySource whether each source of a program must be given to the compiler. Otherwise the entry
 *     finds the others
 * @param afterTimeout where a program gets a second chance if it is too slow
 */
public record Language(
        String id,
        String title,
        String spellings,
        List<String> endings,
        Allowance allowance,
        String selfTest,
        String install,
        Function<Workshop, Optional<Toolchain>> finder,
        boolean compilesEverySource,
        @Nullable Language afterTimeout) {

    /** What a language gets beyond a problem's limits: each is multiplied, and then added to. */
    public record Allowance(int timeFactor, int extraMs, int memoryFactor, int extraMb) {
        static final Allowance NONE = new Allowance(1, 0, 1, 0);

        public long timeMs(int problemMs) {
            return (long) problemMs * timeFactor + extraMs;
        }

        public int memoryMb(int problemMb) {
            return problemMb * memoryFactor + extraMb;
        }
    }

    /** Says that the toolchain is missing, and how to get it. */
    public String describeMissing() {
        return "no toolchain for " + title + " was found; " + install;
    }
}
