package dev.streamjudge.language.toolchain;

import dev.streamjudge.language.Crash;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The standards and flags under which a C or C++ program may have been written. Each is flags with blanks between. */
enum GccDialects {
    C("gnu11", "gnu2x"),
    CPP("gnu++17", "gnu++2b", "gnu++14", "gnu++11");

    /** Stands in for {@code -static}. */
    static final String DYNAMIC = " -no-pie";

    private static final Pattern YEAR =
            Pattern.compile("(?i)(?:c|c\\+\\+|cpp|cxx|g\\+\\+)[\\s_-]*(89|90|98|99|03|11|14|17|20|23)(?![\\d.])");

    /** Older libraries brought in more: {@code <algorithm>} gave vectors up to GCC 11, and most headers gave int64_t. */
    private static final Pattern UNKNOWN_NAME =
            Pattern.compile("not declared|not been declared|does not name a|is not a member");

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> standards;

    GccDialects(String... standards) {
        this.standards =
                Stream.of(standards).map(standard -> "-std=" + standard).toList();
    }

    String usual() {
        return standards.get(0);
    }

    /** Returns the standard in a language's name, such as {@code C++14 (Clang)}, or else the usual one. */
    String namedIn(String language) {
        // The drafts' names are those that older compilers know too.
        return Crash.first(YEAR, language)
                .map(year -> switch (year.group(1)) {
                    case "20" -> "2a";
                    case "23" -> this == C ? "2x" : "2b";
                    default -> year.group(1);
                })
                .map(year -> (this == C ? "-std=gnu" : "-std=gnu++") + year)
                .orElse(usual());
    }

    static boolean isBeforeCpp11(String dialect) {
        return dialect.matches("-std=gnu\\+\\+(89|9\\d|03)");
    }

    /** Returns what else to try after these errors. */
    List<String> after(String tried, String source, String errors) {
        if (errors.contains("collect2:")) {
            // Only the link failed. That may be the quicker linker's fault, or a clash with the static C library.
            return errors.contains("multiple definition") ? List.of(tried, tried + DYNAMIC) : List.of(tried);
        }
        List<String> dialects = new ArrayList<>();
        if (this == CPP
                && !source.contains("bits/stdc++.h")
                && UNKNOWN_NAME.matcher(errors).find()) {
            dialects.add(tried + " -include cstdint" + (source.contains("<algorithm>") ? " -include functional" : ""));
        }
        standards.stream().filter(standard -> !standard.equals(tried)).forEach(dialects::add);
        return dialects;
    }
}
