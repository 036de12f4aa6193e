package dev.streamjudge.pack.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.ExportRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes an ICPC output validator of a testlib checker, an interactor, or both, with scripts that translate between them. */
final class TestlibWrapper {
    private static final String DECIDE = """
            case $? in
                0) exit 42 ;;
                1 | 2 | 4 | 8) exit 43 ;;
                *) exit 1 ;;
            esac
            """;

    private final Map<String, byte[]> files = new TreeMap<>();
    private final StringBuilder build = new StringBuilder("#!/bin/sh\nset -e\n");

    private TestlibWrapper() {}

    /** Returns no files if there is neither program. */
    static Map<String, byte[]> files(ExportRules.Testlib rules) {
        TestlibWrapper wrapper = new TestlibWrapper();
        List<String> steps = new ArrayList<>();
        rules.interactor().ifPresent(source -> steps.add(wrapper.add("interactor", source)));
        if (steps.isEmpty() && rules.checker().isPresent()) {
            steps.add("cat > \"$3/output\"");
        }
        rules.checker().ifPresent(source -> steps.add(wrapper.add("checker", source)));
        if (!steps.isEmpty()) {
            wrapper.files.put("build", wrapper.build.toString().getBytes(UTF_8));
            String run = "#!/bin/sh\nhere=$(dirname \"$0\")\n" + String.join(" &&\n    ", steps) + "\n" + DECIDE;
            wrapper.files.put("run", run.getBytes(UTF_8));
        }
        return wrapper.files;
    }

    /** Adds a program's files and build, and returns the command that runs it. */
    private String add(String role, ExportRules.JurySource source) {
        boolean isCpp = source.languageId().equals("cpp");
        if (!isCpp && !source.languageId().contains("py")) {
            throw new BrokenProblemException(
                    "its " + role + " is in neither C++ nor Python, which other judges can be counted on to run");
        }
        String entry = role + "/main." + (isCpp ? "cpp" : "py");
        source.files()
                .forEach((name, text) -> files.put(name.equals(source.entry()) ? entry : role + "/" + name, text));
        if (isCpp) {
            build.append("c++ -O2 -std=gnu++17 -o ")
                    .append(role)
                    .append("/main ")
                    .append(entry)
                    .append('\n');
        }
        return (isCpp ? "\"$here/" + role + "/main\"" : "python3 \"$here/" + entry + "\"")
                + " \"$1\" \"$3/output\" \"$2\" 2> \"$3/judgemessage.txt\"";
    }
}
