package dev.streamjudge.judge;

import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.language.Crash;
import dev.streamjudge.language.Language;
import dev.streamjudge.runner.TestRun;
import dev.streamjudge.runner.TestRunner;
import java.util.List;
import java.util.Optional;

/**
 * Tells where the host is a likelier cause of a failure than the program. A note quotes nothing but the program's own
 * text, so it may stand on the verdict for a hidden test.
 */
record HostNotes(Language.HostFaults patterns, String toolchain, String programText) {
    private static final int MAX_NAME_LENGTH = 100;

    /** Reads what a compiler or a runtime said. */
    List<String> about(String errors) {
        Optional<String> module = Optional.ofNullable(patterns.missingModule())
                .flatMap(pattern -> Crash.first(pattern, errors))
                .map(found -> found.group(Math.min(1, found.groupCount())))
                .filter(name -> name.length() <= MAX_NAME_LENGTH && programText.contains(name));
        if (module.isPresent()) {
            return List.of(Excerpts.quote(module.get()) + " is neither among the program's files nor installed for "
                    + toolchain + " on this grader");
        }
        return patterns.tooOld() != null && patterns.tooOld().matcher(errors).find()
                ? List.of("it may use syntax or a library that is newer than this grader's " + toolchain)
                : List.of();
    }

    List<String> about(TestRun failed, TestRunner runner) {
        boolean silent = failed.code() == VerdictCode.WA && failed.output().isBlank();
        if (failed.code() != VerdictCode.RTE && !silent) {
            return List.of();
        }
        List<String> notes = about(failed.measured().errors());
        return !notes.isEmpty()
                ? notes
                : runner
                        .deniedCall(failed)
                        .map(call -> "the sandbox denied it a call: it does not allow " + call.what())
                        .stream()
                        .toList();
    }
}
