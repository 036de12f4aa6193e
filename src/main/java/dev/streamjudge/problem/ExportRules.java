package dev.streamjudge.problem;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How a problem decides, in terms that a package for another judge can hold. */
public sealed interface ExportRules {
    ExportRules BY_TOKENS = new Testlib(Optional.empty(), Optional.empty(), List.of());

    /** It is an ICPC package already, with these files. */
    record IcpcFiles(Map<String, ? extends Data> files) implements ExportRules {}

    /** It has rules that the format cannot express. */
    record NotExportable(String reason) implements ExportRules {}

    /** It follows testlib's conventions, and compares tokens where it has no checker. */
    record Testlib(Optional<JurySource> checker, Optional<JurySource> interactor, List<Subtask> subtasks)
            implements ExportRules {}

    /** One of the problem's programs, with its headers. */
    record JurySource(String entry, String languageId, Map<String, byte[]> files) {}

    /** Points that are given for passing all of some tests. */
    record Subtask(String name, double points, List<TestCase> tests) {}
}
