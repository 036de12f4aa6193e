package dev.streamjudge.language.toolchain;

import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Standard headers that a C++ source includes before any macro, pragma or declaration that could change them. The
 * standard lets them be included in any order and more than once, so including some of them ahead changes nothing.
 */
record LeadingIncludes(SortedSet<String> headers) {
    private static final String EVERYTHING = "bits/stdc++.h";

    /** Those that take long to compile. Every library since C++11 has them. */
    private static final Set<String> SLOW = words("""
            algorithm array bitset chrono cmath complex deque forward_list fstream functional iomanip ios iostream
            istream iterator limits list map math.h memory numeric ostream queue random regex set sstream stack
            stdexcept string tuple unordered_map unordered_set valarray vector bits/stdc++.h""");

    /** These may stand among the others. They are left to the compiler, so that more programs have the same set. */
    private static final Set<String> QUICK = words("""
            cassert cctype cfloat cinttypes climits cstddef cstdint cstdio cstdlib cstring ctime type_traits utility
            assert.h ctype.h float.h inttypes.h limits.h memory.h stdbool.h stddef.h stdint.h stdio.h stdlib.h
            string.h time.h""");

    private static final Map<String, Set<String>> BROUGHT_IN_BY = Map.of(
            "iostream", words("ios istream ostream stdexcept string"),
            "queue", words("deque vector"),
            "stack", words("deque"),
            "math.h", words("cmath"));

    private static final String BLANKS = "(?:[ \\t]|/\\*(?s:.*?)\\*/)*+";
    private static final String INCLUDE = "include[ \\t]*<([\\w./+]+)>";

    /** What Visual Studio's users write, and GCC ignores. */
    private static final String HARMLESS =
            "define[ \\t]+_CRT_SECURE_NO_WARNINGS(?:[ \\t]+1)?|pragma[ \\t]+warning[ \\t]*\\([\\w :]*\\)";

    /** GCC ends a line at a lone carriage return too, but not within a block comment. */
    private static final Pattern LINE = Pattern.compile(
            BLANKS + "(?:#[ \\t]*(?:" + INCLUDE + "|" + HARMLESS + ")" + BLANKS + ")?(?://[^\\r\\n]*+)?[\\r\\n]");

    /** It can join the next line to a comment or a directive, so nothing from there on is read. */
    private static final Pattern CONTINUATION = Pattern.compile("\\\\[\\s\\x00]");

    static LeadingIncludes of(String source) {
        Matcher continuation = CONTINUATION.matcher(source);
        int end = continuation.find() ? continuation.start() : source.length();
        SortedSet<String> headers = new TreeSet<>();
        Matcher line = LINE.matcher(source);
        for (int at = 0; line.region(at, end).lookingAt(); at = line.end()) {
            String header = line.group(1);
            if (header != null && SLOW.contains(header)) {
                headers.add(header);
            } else if (header != null && !QUICK.contains(header)) {
                break;
            }
        }
        return new LeadingIncludes(headers);
    }

    /** Leaves out those that another of them includes anyway. */
    LeadingIncludes essential() {
        SortedSet<String> kept = new TreeSet<>(hasEverything() ? Set.of(EVERYTHING) : headers);
        headers.forEach(header -> kept.removeAll(BROUGHT_IN_BY.getOrDefault(header, Set.of())));
        return new LeadingIncludes(kept);
    }

    boolean hasEverything() {
        return headers.contains(EVERYTHING);
    }

    boolean containsAll(LeadingIncludes others) {
        return headers.containsAll(others.headers);
    }

    /** Returns a header that includes them. */
    String text() {
        return headers.stream().map(header -> "#include <" + header + ">\n").collect(Collectors.joining());
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+", -1));
    }
}
