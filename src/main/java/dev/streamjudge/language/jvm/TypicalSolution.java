package dev.streamjudge.language.jvm;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StreamTokenizer;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Does what solutions usually do, so that {@link ClassArchive} gets the classes that this loads. It uses only the JDK. */
final class TypicalSolution {
    private TypicalSolution() {}

    public static void main(String[] arguments) throws IOException {
        Scanner scanner =
                new Scanner(new ByteArrayInputStream("1 2 3.5 a\nb\n".getBytes(StandardCharsets.UTF_8)), "UTF-8");
        PrintWriter out =
                new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8)));
        out.printf(
                "%d %d %.2f %s %s %b%n",
                scanner.nextInt(),
                scanner.nextLong(),
                scanner.nextDouble(),
                scanner.next(),
                scanner.nextLine(),
                scanner.hasNext());

        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        out.println(new StreamTokenizer(in).nextToken() + new StringTokenizer("3 1").nextToken() + in.readLine());
        int[] numbers = Arrays.stream("3 1 2".split("\\s+", -1))
                .mapToInt(Integer::parseInt)
                .sorted()
                .toArray();
        List<Integer> list = Arrays.stream(numbers).boxed().collect(Collectors.toList());
        list.sort((left, right) -> right - left);
        Queue<int[]> heap = new PriorityQueue<>(
                Comparator.comparingInt((int[] pair) -> pair[0]).thenComparing(pair -> pair[1]));
        heap.addAll(List.of(numbers, numbers));
        Map<String, Integer> counts = new TreeMap<>(Comparator.reverseOrder());
        counts.merge("a", 1, Integer::sum);
        counts.forEach((word, count) -> out.println(word + count));
        out.println(Stream.of(
                        new ArrayDeque<>(list),
                        new TreeSet<>(list),
                        new LinkedHashSet<>(list),
                        heap.size(),
                        BigInteger.TEN.pow(30))
                .map(String::valueOf)
                .collect(Collectors.joining(" ")));
        out.println(IntStream.range(0, 3)
                        .filter(index -> index > 0)
                        .map(index -> numbers[index])
                        .max()
                        .orElse(0)
                + Arrays.stream(numbers).sum());
        out.flush();
    }
}
