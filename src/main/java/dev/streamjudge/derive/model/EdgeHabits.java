package dev.streamjudge.derive.model;

import dev.streamjudge.derive.plan.Extent;
import dev.streamjudge.derive.plan.Graph;
import dev.streamjudge.derive.plan.Place;
import dev.streamjudge.derive.plan.Rule;
import dev.streamjudge.derive.reading.Read;
import dev.streamjudge.derive.reading.Reading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds lists of pairs that might be the edges of a graph, and whether the problem's own graphs are special. */
record EdgeHabits(Examples examples, Layouts layouts) {
    private static final int EVIDENCE = 8;
    private static final int MAX_VERTICES = 1 << 20;

    /** Returns the rule for a place that is always followed on its line by another of the same range. */
    Optional<Habit> find(Place place, List<Examples.ReadRun> runs) {
        List<Optional<Place>> next = runs.stream()
                .flatMap(run -> run.reads().stream()
                        .map(read -> after(run.reading(), read).map(Read::place)))
                .distinct()
                .toList();
        Optional<Place> otherEnd =
                next.size() == 1 ? next.get(0).filter(other -> !other.equals(place)) : Optional.empty();
        Optional<Extent> lastVertex = otherEnd.flatMap(layouts::top)
                .filter(top -> layouts.top(place).map(Extent::factors).equals(Optional.of(top.factors())));
        if (lastVertex.isEmpty() || !examples.repeats(place) || endsOnLineOf(runs.get(0), lastVertex.get()) != 2) {
            return Optional.empty();
        }
        List<Examples.ReadRun> graphs =
                runs.stream().filter(run -> run.first().high() > 4).toList();
        boolean connected = graphs.size() >= EVIDENCE && graphs.stream().allMatch(EdgeHabits::isConnected);
        return Optional.of(new Habit(new Rule.Edges(otherEnd.orElseThrow(), Graph.TREE, lastVertex.get()), connected));
    }

    /** Four such numbers are rather the corners of a rectangle. */
    private long endsOnLineOf(Examples.ReadRun run, Extent lastVertex) {
        return run.reading().reads().stream()
                .filter(read -> read.line() == run.first().line())
                .map(Read::place)
                .distinct()
                .filter(place -> layouts.top(place).map(Extent::factors).equals(Optional.of(lastVertex.factors())))
                .count();
    }

    private static Optional<Read> after(Reading reading, Read read) {
        return reading.reads().subList(read.index() + 1, reading.reads().size()).stream()
                .findFirst()
                .filter(next -> next.line() == read.line());
    }

    private static boolean isConnected(Examples.ReadRun run) {
        long vertices = after(run.reading(), run.first()).orElseThrow().high()
                - run.first().low()
                + 1;
        if (vertices > MAX_VERTICES) {
            return false;
        }
        Map<Long, Long> parents = new HashMap<>();
        for (Read read : run.reads()) {
            long from = root(parents, read.value());
            long to = root(parents, after(run.reading(), read).orElseThrow().value());
            if (from != to) {
                parents.put(Math.max(from, to), Math.min(from, to));
            }
        }
        return parents.size() == vertices - 1;
    }

    private static long root(Map<Long, Long> parents, long vertex) {
        long root = vertex;
        for (Long parent = parents.get(root); parent != null; parent = parents.get(root)) {
            root = parent;
        }
        return root;
    }
}
