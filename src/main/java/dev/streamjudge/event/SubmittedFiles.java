package dev.streamjudge.event;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.Rejection.Reason;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.Utf8;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Collects the {@code files} of a program, and holds them to their limits. */
final class SubmittedFiles {
    private static final int MAX_NAME_BYTES = 255;

    /** A name with a dot in front could lead out of the folder, or replace one of the judge's own files. */
    private static final Pattern NAME = Pattern.compile("[^./\\\\\\p{Cntrl}][^/\\\\\\p{Cntrl}]*");

    private final NavigableMap<String, String> files = new TreeMap<>();
    private long bytes;

    void add(String given, String text) throws BadSubmissionException {
        String path = given.startsWith("./") ? given.substring(2) : given;
        if (!Utf8.fits(path, EventLimits.NAME_BYTES)
                || !Stream.of(path.split("/", -1)).allMatch(SubmittedFiles::isName)) {
            throw bad(
                    Reason.BAD_FIELD,
                    "has the path " + Excerpts.quote(given)
                            + "; give one from the folder of the source, like lib/add.h, in which no name begins with a dot");
        }
        if (clashes(path)) {
            throw bad(Reason.BAD_FIELD, "has " + Excerpts.quote(path) + " twice, or as both a file and a folder");
        }
        bytes += path.getBytes(UTF_8).length + text.getBytes(UTF_8).length;
        if (files.size() == EventLimits.FILES || bytes > EventLimits.FILES_BYTES) {
            throw bad(Reason.TOO_LARGE, "is too large, allowed 100 files and 2 MiB in all");
        }
        files.put(path, text);
    }

    Map<String, String> byPath() {
        return files;
    }

    long bytes() {
        return bytes;
    }

    private boolean clashes(String path) {
        return files.keySet().stream()
                .anyMatch(other -> (other + "/").startsWith(path + "/") || path.startsWith(other + "/"));
    }

    private static boolean isName(String name) {
        return NAME.matcher(name).matches() && Utf8.fits(name, MAX_NAME_BYTES);
    }

    private static BadSubmissionException bad(Reason reason, String fault) {
        return new BadSubmissionException(reason, null, "\"files\" " + fault);
    }
}
