package dev.streamjudge.bench;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Right programs for {@link SmallTests}, with the includes, imports, containers and sorting that real ones have. */
final class TypicalPrograms {
    private static final String C = """
            #include <stdio.h>
            #include <stdlib.h>
            int numbers[100];
            int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
            int main(void) {
                int n, sum = SALT;
                scanf("%d", &n);
                for (int i = 0; i < n; i++) scanf("%d", &numbers[i]);
                qsort(numbers, n, sizeof(int), compare);
                for (int i = 0; i < n; i++) sum += numbers[i];
                printf("%d\\n", sum - SALT);
                return 0;
            }
            """;

    private static final String CPP_SORTING = """
            #include <iostream>
            #include <vector>
            #include <algorithm>
            using namespace std;
            int main() {
                ios::sync_with_stdio(false);
                cin.tie(nullptr);
                int n, sum = SALT;
                cin >> n;
                vector<int> numbers(n);
                for (int &number : numbers) cin >> number;
                sort(numbers.begin(), numbers.end());
                for (int number : numbers) sum += number;
                cout << sum - SALT << "\\n";
            }
            """;

    private static final String CPP_QUEUE = """
            #include <iostream>
            #include <queue>
            #include <vector>
            #include <cstring>
            using namespace std;
            int main() {
                int n, sum = SALT;
                priority_queue<int> heap;
                cin >> n;
                for (int number; n-- > 0 && cin >> number;) heap.push(number);
                for (; !heap.empty(); heap.pop()) sum += heap.top();
                cout << sum - SALT << endl;
            }
            """;

    private static final String CPP_MAP = """
            #include <iostream>
            #include <map>
            #include <string>
            using namespace std;
            int main() {
                int n, sum = SALT;
                map<int, int> counts;
                cin >> n;
                for (string word; n-- > 0 && cin >> word;) counts[stoi(word)]++;
                for (auto [number, count] : counts) sum += number * count;
                cout << sum - SALT << "\\n";
            }
            """;

    private static final String PYTHON_DEQUE = """
            import sys
            from collections import deque
            input = sys.stdin.readline

            n = int(input())
            queue = deque(sorted(map(int, input().split())))
            total = SALT
            while queue:
                total += queue.popleft()
            print(total - SALT)
            """;

    private static final String PYTHON_HEAP = """
            import sys
            input = sys.stdin.readline
            import heapq
            import math

            n = int(input())
            heap = list(map(int, input().split()))
            heapq.heapify(heap)
            total = SALT
            for _ in range(n):
                total += math.floor(heapq.heappop(heap))
            print(total - SALT)
            """;

    private static final String JAVA_SCANNER = """
            import java.util.*;
            public class Main {
                public static void main(String[] args) {
                    Scanner in = new Scanner(System.in);
                    int[] numbers = new int[in.nextInt()];
                    for (int i = 0; i < numbers.length; i++) numbers[i] = in.nextInt();
                    Arrays.sort(numbers);
                    int sum = SALT;
                    for (int number : numbers) sum += number;
                    System.out.println(sum - SALT);
                }
            }
            """;

    private static final String JAVA_READER = """
            import java.io.*;
            import java.util.*;
            public class Main {
                static List<Integer> numbers = new ArrayList<>();
                public static void main(String[] args) throws IOException {
                    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
                    int n = Integer.parseInt(in.readLine());
                    StringTokenizer words = new StringTokenizer(in.readLine());
                    for (int i = 0; i < n; i++) numbers.add(Integer.parseInt(words.nextToken()));
                    numbers.sort((a, b) -> b - a);
                    int sum = SALT;
                    for (int number : numbers) sum += number;
                    BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
                    out.write((sum - SALT) + "\\n");
                    out.close();
                }
            }
            """;

    private static final String KOTLIN_SCANNER = """
            import java.util.Scanner
            fun main() {
                val scanner = Scanner(System.`in`)
                val numbers = IntArray(scanner.nextInt()) { scanner.nextInt() }
                numbers.sort()
                println(numbers.sum() + SALT - SALT)
            }
            """;

    private static final String KOTLIN_READER = """
            fun main() = with(System.`in`.bufferedReader()) {
                readLine()
                val numbers = readLine().split(" ").map { it.toInt() }.sortedDescending()
                println(numbers.sum() + SALT - SALT)
            }
            """;

    private static final List<String> CPP = List.of(CPP_SORTING, CPP_QUEUE, CPP_MAP);

    /** By kind, which is a language's id, or that and a note after a blank. */
    private static final Map<String, List<String>> SOURCES = Map.of(
            "c", List.of(C),
            "cpp", CPP,
            "cpp with bits/stdc++.h",
                    CPP.stream().map(TypicalPrograms::withWholeLibrary).toList(),
            "python", List.of(PYTHON_DEQUE, PYTHON_HEAP),
            "java", List.of(JAVA_SCANNER, JAVA_READER),
            "kotlin", List.of(KOTLIN_SCANNER, KOTLIN_READER));

    private static final Map<String, Integer> MADE = new ConcurrentHashMap<>();

    private TypicalPrograms() {}

    static String languageOf(String kind) {
        return kind.split(" ", -1)[0];
    }

    /** Returns the programs of a kind in turn, each with a number in it that makes it differ from all earlier ones. */
    static String distinctSource(String kind) {
        int number = MADE.merge(kind, 1, Integer::sum);
        List<String> sources = SOURCES.get(kind);
        return sources.get(number % sources.size()).replace("SALT", String.valueOf(number));
    }

    private static String withWholeLibrary(String source) {
        return source.replaceFirst("(#include .*\n)+", "#include <bits/stdc++.h>\n");
    }
}
