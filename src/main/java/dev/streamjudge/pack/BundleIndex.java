package dev.streamjudge.pack;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.streamjudge.problem.DefaultLimits;
import dev.streamjudge.problem.Statement;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The first entry of a bundle. A bundle is a zip of the files on which a problem's verdicts depend, and this says how they
 * are to be read.
 *
 * @param format the {@link ProblemFormat#name}
 * @param path of the problem's folder or zip, from {@link #TOP}
 * @param ignored see {@link FileTree}; they are part of the problem's fingerprint
 * @param timeMs the publisher's limit for a problem that states none, like {@code memoryMb}
 */
record BundleIndex(
        String id,
        String format,
        boolean zipped,
        String path,
        List<String> ignored,
        Statement statement,
        @Nullable Integer timeMs,
        @Nullable Integer memoryMb) {
    static final String FILE = "bundle.json";
    static final String TOP = "files";
    static final ObjectMapper JSON = new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    DefaultLimits defaults() {
        return new DefaultLimits(
                timeMs == null ? OptionalInt.empty() : OptionalInt.of(timeMs),
                memoryMb == null ? OptionalInt.empty() : OptionalInt.of(memoryMb));
    }
}
