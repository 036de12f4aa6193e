package dev.streamjudge.pack.plain;

import dev.streamjudge.io.NaturalOrder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the answer to each input, by their names alone. */
final class TestPairs {
    /** An input with every file that could be its answer. */
    record TestPair(TestFileName input, List<TestFileName> answers) {}

    private final List<TestPair> pairs = new ArrayList<>();
    private final List<TestFileName> inputs = new ArrayList<>();
    private final List<TestFileName> answers = new ArrayList<>();

    TestPairs(Collection<String> paths) {
        List<TestFileName> unmarked = new ArrayList<>();
        paths.stream()
                .flatMap(path -> TestFileName.of(path).stream())
                .forEach(file -> (switch (file.side()) {
                            case INPUT -> inputs;
                            case ANSWER -> answers;
                            case UNMARKED -> unmarked;
                        })
                        .add(file));
        match(inputs, TestFileName::exactKey);
        match(inputs, TestFileName::looseKey);
        // "a.out" is what a compiler leaves, and is not an answer.
        answers.removeIf(answer -> answer.path().matches("(.*/)?a\\.out"));
        match(unmarked, TestFileName::exactKey);
        Set<String> series = pairs.stream().map(pair -> pair.input().series()).collect(Collectors.toSet());
        unmarked.stream().filter(file -> series.contains(file.series())).forEach(inputs::add);
        pairs.sort(Comparator.comparing((TestPair pair) -> pair.input().isSecret())
                .thenComparing(pair -> pair.input().path(), NaturalOrder.OF_NAMES));
    }

    List<TestPair> pairs() {
        return pairs;
    }

    /** Tells whether these files are meant as tests. A lone {@code input.txt} or {@code Makefile.in} is not. */
    boolean areTests() {
        return !pairs.isEmpty()
                || inputs.stream().anyMatch(input -> input.path().matches(".*\\d[^/]*"));
    }

    /** Says which file lacks its other half, if any does. */
    Optional<String> fault() {
        // A program's own "input.txt" and "output.txt" often lie beside the tests.
        Predicate<TestFileName> meant =
                file -> pairs.isEmpty() || !file.looseKey().endsWith("/");
        return firstOf(inputs.stream().filter(meant).toList(), "has no answer beside it, as 1.in has in 1.out or 1.ans")
                .or(() -> firstOf(answers.stream().filter(meant).toList(), "is an answer without an input"))
                .or(() -> pairs.isEmpty() ? Optional.of("it has no tests, such as 1.in with 1.out") : Optional.empty());
    }

    private static Optional<String> firstOf(List<TestFileName> files, String fault) {
        return files.stream()
                .map(TestFileName::path)
                .min(NaturalOrder.OF_NAMES)
                .map(path ->
                        path + " " + fault + (files.size() > 1 ? "; " + (files.size() - 1) + " more are like it" : ""));
    }

    /** Moves into pairs the inputs that alone have their key, with the answers that have it too. */
    private void match(List<TestFileName> candidates, Function<TestFileName, String> key) {
        Map<String, List<TestFileName>> answersByKey = answers.stream().collect(Collectors.groupingBy(key));
        Set<TestFileName> paired = new HashSet<>();
        candidates.stream().collect(Collectors.groupingBy(key)).forEach((shared, rivals) -> {
            List<TestFileName> found = answersByKey.get(shared);
            if (rivals.size() == 1 && found != null) {
                pairs.add(new TestPair(rivals.get(0), found));
                paired.addAll(rivals);
                paired.addAll(found);
            }
        });
        candidates.removeAll(paired);
        answers.removeAll(paired);
    }
}
