package dev.streamjudge.intake.clues;

import dev.streamjudge.intake.files.PathNames;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The words with which people name folders and files when they mean neither a problem nor a person. */
public final class TopicWords {
    private static final Pattern GENERIC_STEM =
            Pattern.compile("(?:main|solution|sol|solve|answer|ans|code|source|index|app|program|소스|풀이)\\d{0,2}");
    private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+|(?<=[a-z])(?=[A-Z])");

    private static final Set<String> WORDS = Set.of("""
            ac accepted advanced algo all answer app archive array assignment backup basic bfs binary bit bitmask book \
            bronze brute bst c category ce ch chap chapter class code coding com contest course cpp cs csharp data day \
            deque dev dfs diamond divide doc done dp ds dsu easy etc exam example exercise fail failed flow folder game \
            go gold golang hard hash heap homework hw icpc java javascript js kakao kmp koi kotlin lab lca lecture level \
            lib library lis list loop lv main map master math medium misc mle mst new node nodejs number old other \
            platinum pointer practice prefix prime problem program project ps py pypy python queue quiz review round \
            rte ruby rust sample samsung scc search session set silver solution solve solved sort sorting source src \
            stack step string study submission sum swift task temp template test tier tle tmp todo topic tree trie \
            unrated unsolved untitled util wa week window work workbook wrong \
            골드 그리디 기타 기초 덱 루비 문제 복습 브론즈 수학 스택 실버 연습 재귀 정렬 큐 트리 풀이 해시 힙""".split(" "));

    /** Long enough to be known inside a longer word. */
    private static final Pattern STEMS = Pattern.compile("""
            algorithm|backtrack|bellman|bruteforce|combinat|construct|dijkstra|disjoint|dynamic|floyd|geometr|graph|\
            greedy|implement|knapsack|matching|matrix|permut|pointer|recurs|search|segment|shortest|simulat|spanning|\
            structure|sweep|theory|topolog|unionfind|\
            과제|구현|그래프|기하|누적|다이나믹|다익스트라|다이아|단계|동적|문자열|반복문|배열|백트래킹|분할|브루트|비트|\
            스터디|시뮬|알고리즘|월$|유니온|입출력|자료|정수론|조건문|조합|주차|최단|코딩|코테|탐색|포인터|플래티넘|회차""");

    private TopicWords() {}

    /** Tells whether a file is called something like {@code Main}, which leaves it to its folder to say what it is. */
    static boolean isGenericStem(String stem) {
        return GENERIC_STEM.matcher(PathNames.key(stem)).matches();
    }

    /** Tells whether a name speaks of a topic, a language, a tier, a week or the like. */
    public static boolean isTopic(String name) {
        return STEMS.matcher(PathNames.key(name)).find()
                || Arrays.stream(WORD_BREAK.split(PathNames.plain(name)))
                        .map(word -> word.toLowerCase(Locale.ROOT))
                        .anyMatch(word -> WORDS.contains(word) || WORDS.contains(word.replaceFirst("(?<=...)s$", "")));
    }
}
