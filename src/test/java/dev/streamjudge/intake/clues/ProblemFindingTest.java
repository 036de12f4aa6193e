package dev.streamjudge.intake.clues;

import static dev.streamjudge.intake.Fixtures.PROGRAM;
import static dev.streamjudge.intake.Fixtures.read;
import static dev.streamjudge.intake.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.Details;
import dev.streamjudge.intake.Fixtures;
import dev.streamjudge.intake.IntakeOptions;
import dev.streamjudge.intake.author.AuthorLayout;
import dev.streamjudge.intake.item.Item;
import java.io.IOException;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemFindingTest {
    private static final String HUB = "백준/Silver/9081.\u2005단어\u2005맞추기/";
    private static final String README = Fixtures.hubReadme("단어 맞추기", "https://www.acmicpc.net/problem/9081");

    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            09081.cpp                                  | boj-9081
            boj9081.py                                 | boj-9081
            boj-17029/usaco_guess.cpp                  | boj-17029
            B9081_홍길동.py                            | boj-9081
            김도형_P_9081_미구현.java                  | boj-9081
            src/bfs/Exercise9081.java                  | boj-9081
            src/bin/_9081.rs                           | boj-9081
            백준 9081번 단어.kt                        | boj-9081
            9081_2.py                                  | boj-9081
            20231234_9081.py                           | boj-9081
            2023-10-17_9081.py                         | boj-9081
            1017_9081.py                               | boj-9081
            graph/9081/main.py                         | boj-9081
            9081/kim1922.py                            | boj-9081
            단어맞추기_9081/Main.java                  | boj-9081
            09xxx/9081. 단어 맞추기/단어 맞추기.cc     | boj-9081
            백준/Gold/9081.단어-맞추기/단어-맞추기.py  | boj-9081
            9081. 1922/1922.kt                         | boj-9081
            9081. SWEA 1922/SWEA 1922.py               | boj-9081
            kim/2023_10/1017/BOJ_9081_단어.java        | boj-9081
            kim1922/20231018/9081.py                   | boj-9081
            09000-09999/9081.c                         | boj-9081
            BOJ/5001-10000번/DH_9081.java              | boj-9081
            _9000/9081.cpp                             | boj-9081
            BOJ_2023/9081.py                           | boj-9081
            programmers/boj_9081.py                    | boj-9081
            baekjoon-programmers/9081.py               | boj-9081
            BOJ/2138B.cpp                              | boj-2138
            1012/main.py                               | boj-1012
            1000/Main.java                             | boj-1000
            2023.py                                    | boj-2023
            B2023_kim.py                               | boj-2023
            BOJ/c9081.c                                | boj-9081
            hello.py                                   | hello
            hello/kim/Main.java                        | hello
            kattis/Different.java                      | different
            cf1922/main.py                             | cf1922
            sort/quick.py                              | sort
            sort/9081.py                               | boj-9081
            sort/hello.py                              | hello
            1260.py                                    | no tests for the problem boj-1260
            1922~2138/sol.py                           | no problem named
            2023_10/1012/main.py                       | no problem named
            1012/숨바꼭질.py                           | no problem named
            1000/숨바꼭질.py                           | no problem named
            1000번대/main.py                           | no problem named
            2023/week1/main.py                         | no problem named
            paint_jan2023.cpp                          | no problem named
            kim_1922/숨바꼭질.py                       | no problem named
            Game1922Again.java                         | no problem named
            room 1922 escape.py                        | no problem named
            119221.py                                  | no problem named
            2023_kakao.py                              | no problem named
            main.py                                    | no problem named
            baekjoon/hello.py                          | no problem named
            Baekjoon/carol/점프점프.py                 | only a title
            2138/9081.py                               | clues disagree
            2138_9081.py                               | clues disagree
            hello/9081.py                              | clues disagree
            BOJ_9081_점프_점프.py                          | clues disagree
            2179_비슷한 단어.py                             | no tests for the problem boj-2179
            SWEA/D3/1922. 제목/제목.py                 | another site
            프로그래머스/2/1922. 제목/제목.py          | another site
            BOJ/swea_1922.py                           | another site
            sw1922.cpp                                 | another site
            programmers/hello.py                       | another site
            C20217_kim.py                              | another site
            1922B.cpp                                  | another site
            1922/B.cpp                                 | another site
            leetcode/1922. Count.py                    | another site
            usaco/1922.cpp                             | another site
            9081.swift                                 | language not graded boj-9081
            백준/2557. Hello/Hello.txt                 | language not graded boj-2557
            """)
    void findsTheProblemInThePath(String path, String expected) throws IOException {
        write(root, path, PROGRAM);
        assertThat(read(root)).map(Fixtures::outcome).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.py        | # https://www.acmicpc.net/problem/9081           | boj-9081
            a.py        | '''[백준] 9081번 단어'''                         | boj-9081
            a.cpp       | // BOJ #9081                                     | boj-9081
            a.cpp       | // boj.kr/1260                                   | no tests for the problem boj-1260
            a.cpp       | // BOJ 2023.10.17                                | no problem named
            9081.py     | # boj.kr/9081, like boj.kr/1922                  | boj-9081
            9081.java   | public class BOJ_1922 {                          | boj-9081
            9081.py     | if cell == '#': print('#' + row + '#')           | boj-9081
            9081.py     | def solution(word): print(input())               | boj-9081
            9081.py     | # boj.kr/1922                                    | clues disagree
            a.py        | # boj.kr/1922 boj.kr/9081                        | clues disagree
            guess.py    | open('guess.in')                                 | only a title
            1922.py     | print(f'#{tc} {input()}')                        | another site
            S1922.java  | out.println("#" + tc + " " + in.read());         | another site
            P1922.py    | def solution(maps): return 1                     | another site
            1922.cpp    | class Solution { int count(int n); };            | another site
            1922.py     | input() # https://codeforces.com/contest/1922/A  | another site
            P1922.py    | input() # https://judge.example/p/P1922          | another site
            S1922.java  | class Solution { int solution(String input) {} } | another site
            a.java      | class Solution {} // like boj.kr/9081            | another site
            9081.py     | class Solution: pass; Solution().run(input())    | boj-9081
            boj_1922.py | def solution(maps): return 1                     | boj-1922
            """)
    void weighsWhatTheSourceSays(String path, String source, String expected) throws IOException {
        write(root, path, source);
        assertThat(read(root)).map(Fixtures::outcome).containsExactly(expected);
    }

    @Test
    void aSkipNamesTheCandidates() throws IOException {
        write(root, "2138/9081.py", PROGRAM);
        write(root, "비슷한 단어.py", PROGRAM);
        List<Item> items = read(root);
        assertThat(((Item.NotGraded) items.get(0)).message()).contains("boj-9081 or boj-2138");
        assertThat(((Item.NotGraded) items.get(1)).message()).contains("boj-2607");
    }

    @Test
    void aFolderThatCouldBeADateIsAProblemAmongProblems() throws IOException {
        write(root, "1012/kim.py", PROGRAM);
        write(root, "9081/kim.py", PROGRAM);
        assertThat(read(root)).map(Fixtures::outcome).containsExactly("boj-1012", "boj-9081");
    }

    @Test
    void theFoldersAboveTheOneGivenStillCount() throws IOException {
        Path file = write(root, "9081/main.py", PROGRAM);
        write(root, "SWEA/D3/1922.py", PROGRAM);
        assertThat(read(file, file.getParent(), root.resolve("SWEA/D3")))
                .map(Fixtures::outcome)
                .containsExactly("boj-9081", "boj-9081", "another site");
    }

    @Test
    void theOptionOverridesEveryClue() throws IOException {
        write(root, "SWEA/1922.py", "# boj.kr/2138");
        assertThat(read(new IntakeOptions("9081", AuthorLayout.AUTO, false, true, null), root))
                .map(Fixtures::outcome)
                .containsExactly("9081");
    }

    @Test
    void otherGradersGetAnUnknownProblemButNoDoubtfulOne() throws IOException {
        write(root, "1260.py", PROGRAM);
        write(root, "1261.py", "# boj.kr/1262");
        write(root, "1263.py", "def solution(maps): return 1");
        write(root, "a.py", "# boj.kr/1264");
        write(root, "b.py", PROGRAM);
        assertThat(read(new IntakeOptions(null, AuthorLayout.AUTO, false, false, null), root))
                .map(Fixtures::outcome)
                .containsExactly("boj-1260", "clues disagree", "another site", "boj-1264", "no problem named");
    }

    @Test
    void aReadmeGivesTheProblemAndWhatBojRecorded() throws IOException {
        write(root, "x/README.md", README.replace("\n", "\r\n") + "설명".repeat(1000));
        Path file = write(root, "x/word.py", PROGRAM);
        assertThat(read(root, file)).hasSize(2).allSatisfy(item -> {
            assertThat(Fixtures.outcome(item)).isEqualTo("boj-9081");
            assertThat(Fixtures.details(item).recorded()).isEqualTo(new Details.Recorded("AC", 44L, 31120L));
            assertThat(Fixtures.details(item).submittedAt())
                    .isEqualTo(OffsetDateTime.parse("2024-03-05T09:07:01+09:00"));
        });
    }

    @Test
    void figuresAreNotPinnedOnOneOfSeveralSources() throws IOException {
        write(root, HUB + "README.md", README);
        for (String name : List.of("try.py", "단어\u2005맞추기.cc", "단어\u2005맞추기.py", "input.txt")) {
            write(root, HUB + name, PROGRAM);
        }
        Details.Recorded accepted = new Details.Recorded("AC", null, null);
        assertThat(read(root)).map(item -> Fixtures.details(item).recorded()).containsExactly(null, accepted, accepted);
    }

    @Test
    void aReadmeCanContradictThePath() throws IOException {
        write(root, "1922. a/README.md", README);
        write(root, "1922. a/a.py", PROGRAM);
        write(root, "2138. b/README.md", Fixtures.hubReadme("b", "https://school.programmers.co.kr/learn/2138"));
        write(root, "2138. b/b.py", PROGRAM);
        assertThat(read(root)).map(Fixtures::outcome).containsExactly("clues disagree", "another site");
    }
}
