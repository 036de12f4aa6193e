package dev.streamjudge.language.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeadingIncludesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\r\n\t \r\n",
                "// 정렬\n/* a\n * b */ ",
                "#define _CRT_SECURE_NO_WARNINGS\n#pragma warning(disable : 4996)\n",
                "#include <cassert>\n# include<stdio.h> // printf\n",
            })
    void whatCannotChangeAHeaderIsPassedOver(String between) {
        assertThat(LeadingIncludes.of("#include <set>\n" + between + "#include <map>\n")
                        .headers())
                .containsExactly("map", "set");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#define _GLIBCXX_DEBUG\n",
                "#define _CRT_SECURE_NO_WARNINGS_TOO\n",
                "#define _CRT_SECURE_NO_WARNINGS /*\n*/ ",
                "#pragma GCC optimize(\"O3\")\n",
                "#if 0\n",
                "using namespace std;\n",
                "#include \"vector\"\n",
                "#include <own.h>\n",
                "// ",
                "/*\n",
                "/*/\n",
                "/* a */ int b; /* c */\n",
                "// goes on \\\n",
                "// goes on \\ \r\n",
                "/* ends *\\\n/\n#if 0\n/* */\n",
                "// ends\r#if 0\n",
                "#include <cstdio> /*\n*/ ",
                "#include <cstdio> ",
            })
    void anythingElseEndsThem(String between) {
        assertThat(LeadingIncludes.of("#include <set>\n" + between + "#include <map>\n")
                        .headers())
                .containsExactly("set");
    }

    @Test
    void longCommentsAreRead() {
        String comments = "/**/ ".repeat(50_000) + "/*" + "*\n".repeat(100_000) + "*/\n";
        assertThat(LeadingIncludes.of(comments + "#include <map>\n").headers()).containsExactly("map");
    }

    @Test
    void headersThatOthersBringInAreNotEssential() {
        String some = "#include <vector>\n#include <string>\n#include <queue>\n#include <iostream>\n";
        assertThat(LeadingIncludes.of(some).essential().headers()).containsExactly("iostream", "queue");
        assertThat(LeadingIncludes.of(some + "#include <bits/stdc++.h>\n")
                        .essential()
                        .headers())
                .containsExactly("bits/stdc++.h");
    }
}
