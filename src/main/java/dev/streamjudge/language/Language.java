package dev.streamjudge.language;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A language that programs may be written in: one entry of a languages file, whose keys {@code docs/languages.md}
 * explains.
 *
 * @param names its other spellings
 * @param namePattern for more spellings, in lower case and without blanks
 * @param endings of its files, without the dot
 * @param selfTest a program that reads two numbers and prints their sum
 * @param install how to get its toolchain
 * @param optional whether it counts as unknown where its tools are not installed
 * @param compilesEverySource whether each source of a program must be given to the compiler. Otherwise the entry
 *     finds the others
 * @param secondChance the runtime on which a program that fails is tried too
 * @param fingerprint changes with any of the entry's values
 */
public record Language(
        String id,
        String title,
        List<String> names,
        @Nullable Pattern namePattern,
        List<String> endings,
        Allowance allowance,
        String selfTest,
        String install,
        boolean optional,
        boolean compilesEverySource,
        ToolchainFinder finder,
        @Nullable Language secondChance,
        HostFaults hostFaults,
        String fingerprint) {

    /** What a language gets beyond a problem's limits: each is multiplied, and then added to. */
    public record Allowance(int timeFactor, int extraMs, int memoryFactor, int extraMb) {
        public long timeMs(int problemMs) {
            return (long) problemMs * timeFactor + extraMs;
        }

        public int memoryMb(int problemMb) {
            return problemMb * memoryFactor + extraMb;
        }
    }

    /**
     * What a compiler or a runtime says where the host is the likely cause.
     *
     * @param missingModule its first group is the module's name
     */
    public record HostFaults(
            @Nullable Pattern missingModule, @Nullable Pattern tooOld) {}

    /** Says that the toolchain is missing, and how to get it. */
    public String describeMissing() {
        return "no toolchain for " + title + " was found; " + install;
    }
}
