package dev.streamjudge.language.toolchain;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the standard modules that a Python source imports before any code that could see whether they are loaded. */
final class LeadingImports {
    /** Loading these does the same in every process. That leaves out {@code random}, which draws its seed then. */
    private static final Set<String> MODULES = Set.of(
            "array",
            "bisect",
            "collections",
            "copy",
            "datetime",
            "decimal",
            "fractions",
            "functools",
            "heapq",
            "io",
            "itertools",
            "math",
            "operator",
            "os",
            "re",
            "string",
            "sys",
            "time",
            "typing");

    private static final Pattern IMPORT = Pattern.compile("import +([\\w, ]+)|from +(\\w+) +import[ *][\\w, *]*");

    /** A blank line, or one of the two that people put among their imports. A low recursion limit could fail one. */
    private static final Pattern HARMLESS = Pattern.compile(
            "|\\w+ *= *(sys\\.)?std(in\\.readline|out\\.write)|sys\\.setrecursionlimit\\( *([1-9]\\d{3,8}|10 *\\*\\* *[4-9]) *\\)");

    private LeadingImports() {}

    /** Returns them in the source's order. */
    static List<String> of(String source) {
        Set<String> modules = new LinkedHashSet<>();
        for (String line : (Iterable<String>) source.lines()::iterator) {
            int comment = line.indexOf('#');
            String code = (comment < 0 ? line : line.substring(0, comment)).stripTrailing();
            Matcher imported = IMPORT.matcher(code);
            if (imported.matches()) {
                for (String item :
                        imported.group(imported.group(1) != null ? 1 : 2).split(",", -1)) {
                    String module = item.strip().split(" ", -1)[0];
                    if (!MODULES.contains(module)) {
                        return List.copyOf(modules);
                    }
                    modules.add(module);
                }
            } else if (!HARMLESS.matcher(code).matches()) {
                break;
            }
        }
        return List.copyOf(modules);
    }
}
