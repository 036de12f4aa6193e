package dev.streamjudge.intake.files;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the user should hear of the inputs, beside their rows: one line for each kind, with a count and an example. */
public final class Notices {
    private final Map<String, String> firstExample = new LinkedHashMap<>();
    private final Map<String, Long> counts = new HashMap<>();

    public synchronized void add(String kind, String example) {
        firstExample.putIfAbsent(kind, example);
        counts.merge(kind, 1L, Long::sum);
    }

    public synchronized List<String> lines() {
        return firstExample.entrySet().stream()
                .map(first -> first.getKey() + ": " + counts.get(first.getKey()) + ", such as " + first.getValue())
                .toList();
    }
}
