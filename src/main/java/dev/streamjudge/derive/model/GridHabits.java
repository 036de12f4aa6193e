package dev.streamjudge.derive.model;

import dev.streamjudge.derive.plan.Rule;
import dev.streamjudge.derive.reading.Read;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds what holds for all the grids at one place, be their cells numbers or characters. A list is a grid of one row. */
record GridHabits(List<long[][]> grids) {
    private static final int EVIDENCE = 8;
    private static final int MAX_SYMBOLS = 12;
    private static final int MAX_RARE = 20;

    /** A cell, by its position. */
    private interface Cells {
        boolean include(long[][] grid, int row, int column);
    }

    /** Words that are rows form one grid in each run. Any other word is a grid of its own. */
    static GridHabits of(List<Examples.ReadRun> runs, boolean wordsAreRows) {
        return new GridHabits(runs.stream()
                .flatMap(run -> {
                    if (!run.first().place().isWord()) {
                        return Stream.<long[][]>of(run.reads().stream()
                                .collect(Collectors.groupingBy(Read::line, TreeMap::new, Collectors.toList()))
                                .values()
                                .stream()
                                .map(line ->
                                        line.stream().mapToLong(Read::value).toArray())
                                .toArray(long[][]::new));
                    }
                    Stream<long[]> rows = run.reads().stream()
                            .map(read -> read.text().chars().asLongStream().toArray());
                    return wordsAreRows
                            ? Stream.<long[][]>of(rows.toArray(long[][]::new))
                            : rows.map(row -> new long[][] {row});
                })
                .filter(grid -> grid[0].length > 0 && (grid.length > 1 || grid[0].length > 1))
                .toList());
    }

    List<Habit> find() {
        List<Habit> habits = new ArrayList<>();
        if (grids.isEmpty()) {
            return habits;
        }
        boolean firm =
                grids.stream().filter(grid -> grid.length * grid[0].length > 4).count() >= EVIDENCE;
        if (grids.stream().allMatch(grid -> Arrays.stream(grid).allMatch(row -> row.length == grid.length))) {
            fixed(Rule.Spot.DIAGONAL, (grid, row, column) -> row == column)
                    .ifPresent(rule -> habits.add(new Habit(rule, firm)));
            if (symbolsIn((grid, row, column) -> grid[row][column] != grid[column][row])
                    .isEmpty()) {
                habits.add(new Habit(new Rule.Symmetric(), firm));
            }
        }
        Optional<Rule.Fixed> border = fixed(
                        Rule.Spot.BORDER,
                        (grid, row, column) ->
                                row == 0 || column == 0 || row == grid.length - 1 || column == grid[row].length - 1)
                .filter(rule -> grids.stream().anyMatch(grid -> grid.length > 2 && grid[0].length > 2));
        border.ifPresent(rule -> habits.add(new Habit(rule, firm)));
        if (habits.isEmpty()) {
            boolean surely = grids.size() >= 2 * EVIDENCE;
            fixed(Rule.Spot.FIRST, (grid, row, column) -> row + column == 0)
                    .ifPresent(rule -> habits.add(new Habit(rule, surely)));
            fixed(Rule.Spot.LAST, (grid, row, column) -> row == grid.length - 1 && column == grid[row].length - 1)
                    .ifPresent(rule -> habits.add(new Habit(rule, surely)));
        }
        habits.addAll(quotas(firm));
        return habits;
    }

    private Optional<Rule.Fixed> fixed(Rule.Spot spot, Cells cells) {
        Set<Long> there = symbolsIn(cells);
        Set<Long> elsewhere = symbolsIn((grid, row, column) -> !cells.include(grid, row, column));
        return there.size() == 1 && !elsewhere.isEmpty() && !elsewhere.equals(there)
                ? Optional.of(new Rule.Fixed(spot, there.iterator().next(), !elsewhere.containsAll(there)))
                : Optional.empty();
    }

    /** A symbol such as a start appears once in every grid. Others are rare, or must appear at least once. */
    private List<Habit> quotas(boolean firm) {
        Set<Long> symbols = symbolsIn((grid, row, column) -> true);
        List<Map<Long, Long>> counts = grids.stream()
                .map(grid -> Arrays.stream(grid)
                        .flatMapToLong(Arrays::stream)
                        .boxed()
                        .collect(Collectors.groupingBy(symbol -> symbol, Collectors.counting())))
                .toList();
        Map<Long, LongSummaryStatistics> bySymbol = new TreeMap<>();
        symbols.stream()
                .filter(symbol -> symbols.size() <= MAX_SYMBOLS || symbol <= 0)
                .limit(MAX_SYMBOLS)
                .forEach(symbol -> bySymbol.put(
                        symbol,
                        counts.stream()
                                .mapToLong(count -> count.getOrDefault(symbol, 0L))
                                .summaryStatistics()));
        return bySymbol.entrySet().stream()
                .filter(entry -> symbols.size() > 1)
                .sorted(Comparator.comparingLong(entry -> entry.getValue().getSum()))
                .flatMap(entry -> LongStream.of(
                                entry.getValue().getMin(),
                                Math.min(entry.getValue().getMax(), MAX_RARE))
                        .map(count -> Math.max(1, count))
                        .distinct()
                        .mapToObj(count -> new Habit(
                                new Rule.Quota(entry.getKey(), count),
                                firm
                                        && count == entry.getValue().getMax()
                                        && count == entry.getValue().getMin())))
                .toList();
    }

    private Set<Long> symbolsIn(Cells cells) {
        Set<Long> symbols = new TreeSet<>();
        for (long[][] grid : grids) {
            for (int row = 0; row < grid.length; row++) {
                for (int column = 0; column < grid[row].length; column++) {
                    if (cells.include(grid, row, column)) {
                        symbols.add(grid[row][column]);
                    }
                }
            }
        }
        return symbols;
    }
}
