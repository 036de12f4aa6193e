package dev.streamjudge.language.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeadingImportsTest {
    @Test
    void theUsualFirstLinesAreRead() {
        assertThat(LeadingImports.of("""
                        # import re
                        import sys, heapq as hq
                        input = sys.stdin.readline
                        sys.setrecursionlimit(10 ** 6)

                        from collections import deque, Counter  # BFS
                        from math import*
                        """)).containsExactly("sys", "heapq", "collections", "math");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "print(sys.modules)",
                "import random",
                "import own, math",
                "import math; sys.path.clear()",
                "from . import math",
                "sys.setrecursionlimit(5)",
                "input = open('#')",
                "'''",
                "if False:\n import math",
            })
    void anythingElseEndsThem(String line) {
        assertThat(LeadingImports.of("import sys\n" + line + "\nimport re\n")).containsExactly("sys");
    }
}
