package dev.streamjudge.bench;

import dev.streamjudge.Sum;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.generate.Generator;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** {@link Sum} with 30 small tests, and a right program for it in each language, written as learners write. */
final class SmallTests extends BuiltInProblem<Sum.Numbers> {
    private static final Map<String, String> SOURCES = Map.of(
            "c", """
            #include <stdio.h>
            int main(void) {
                int count, number, sum = SALT - SALT;
                for (scanf("%d", &count); count-- > 0 && scanf("%d", &number) == 1;) sum += number;
                printf("%d\\n", sum);
            }
            """,
            "cpp", """
            #include <bits/stdc++.h>
            using namespace std;
            int main() {
                int count;
                cin >> count;
                vector<int> numbers(count);
                for (int &number : numbers) cin >> number;
                cout << accumulate(numbers.begin(), numbers.end(), SALT - SALT) << "\\n";
            }
            """,
            "python", "input()\nprint(sum(map(int, input().split())) + SALT - SALT)\n",
            "java", """
            import java.util.Scanner;
            public class Main {
                public static void main(String[] arguments) {
                    Scanner in = new Scanner(System.in);
                    int sum = SALT;
                    for (int left = in.nextInt(); left > 0; left--) sum += in.nextInt();
                    System.out.println(sum - SALT);
                }
            }
            """,
            "kotlin",
                    "fun main() {\n    readln()\n    println(readln().split(\" \").sumOf { it.toInt() } + SALT - SALT)\n}\n");

    private static final AtomicInteger SALTS = new AtomicInteger();

    /** Returns a source that no earlier call has returned. */
    static String distinctSource(String language) {
        return SOURCES.get(language).replace("SALT", String.valueOf(SALTS.incrementAndGet()));
    }

    SmallTests() {
        super(new Sum().description(), new Limits(1000, 256), "small", SmallTests::read, SmallTests::generators);
    }

    private static Sum.Numbers read(InputReader in) throws InvalidInputException {
        return new Sum.Numbers(Arrays.stream(in.nextInts("a", in.nextInt("n", 1, 10), 1, 99))
                .boxed()
                .toList());
    }

    @Override
    protected String answer(Sum.Numbers input) {
        return input.values().stream().mapToInt(Integer::intValue).sum() + "\n";
    }

    private static List<Generator<Sum.Numbers>> generators() {
        return Generator.times(
                30,
                "small",
                choices -> new Sum.Numbers(
                        Arrays.stream(choices.numbers(10, 1, 99)).boxed().toList()));
    }
}
