package dev.streamjudge.pack.derived;

import dev.streamjudge.pack.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Problems with a testlib validator, for tests. */
public final class Validated {
    /** Up to 50,000 numbers, of which the problem wants how many are different. Its own tests have at most 9. */
    public static final String NUMBERS = """
            int n = inf.readInt(1, 50000, "N"); inf.readEoln();
            inf.readInts(n, 1, 1000000000, "A"); inf.readEoln();
            """;

    public static final String RIGHT = "input()\nprint(len(set(input().split())))\n";
    public static final String QUADRATIC =
            "input()\nseen = []\nfor a in input().split():\n    if a not in seen: seen.append(a)\nprint(len(seen))\n";

    /** It takes all numbers above a million for one. */
    public static final String WRONG_ON_LARGE_VALUES =
            "input()\nprint(len({min(int(a), 10 ** 6) for a in input().split()}))\n";

    static final String REFERENCE = """
            #include <cstdio>
            #include <set>
            int main() {
                int n, a;
                std::set<int> seen;
                for (scanf("%d", &n); n--;) { scanf("%d", &a); seen.insert(a); }
                printf("%zu\\n", seen.size());
            }
            """;

    private Validated() {}

    public static String testlib() throws IOException {
        return Files.readString(Path.of("src/test/resources/testlib/testlib.h"));
    }

    public static String validator(String body, int acceptingStatus) {
        return "#include \"testlib.h\"\n#include <algorithm>\n#include <set>\nint main(int argc, char** argv) {\nregisterValidation(argc, argv);\n"
                + body + "inf.readEof();\nreturn " + acceptingStatus + ";\n}\n";
    }

    /** Writes the problem {@code distinct}. */
    public static Folders distinct(Folders folders) throws IOException {
        folders.write("", "testlib.h", testlib())
                .write(
                        "distinct",
                        "metadata.yaml",
                        "timeLimitMs: 400\n",
                        "validator.cpp",
                        validator(NUMBERS, 0),
                        "correct.cpp",
                        REFERENCE);
        return folders.write("distinct", "1.in", "1\n7\n", "2.in", "4\n2 9 2 5\n", "3.in", "9\n8 3 3 1 9 4 8 2 6\n");
    }
}
