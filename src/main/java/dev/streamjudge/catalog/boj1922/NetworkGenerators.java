package dev.streamjudge.catalog.boj1922;

import static dev.streamjudge.catalog.boj1922.Network.MAX_CABLES;
import static dev.streamjudge.catalog.boj1922.Network.MAX_COMPUTERS;
import static dev.streamjudge.catalog.boj1922.Network.MAX_COST;
import static dev.streamjudge.problem.generate.Generator.once;
import static dev.streamjudge.problem.generate.Generator.times;

import dev.streamjudge.catalog.boj1922.Network.Cable;
import dev.streamjudge.problem.generate.Choices;
import dev.streamjudge.problem.generate.Generator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** The suite. Every shape holds a spanning tree by construction, so it is connected at any size. */
final class NetworkGenerators {
    /** The most computers for which every pair can have a cable. */
    private static final int MAX_COMPLETE = 447;

    /** As text, these sort in another order. */
    private static final List<Integer> UNEVEN_COSTS = List.of(2, 9, 10, 85, 100, 700, 1000, 9999, MAX_COST);

    private NetworkGenerators() {}

    static List<Generator<Network>> all() {
        return Generator.all(
                once("one-computer", c -> fixed(1, 1, 1, c.between(1, MAX_COST))),
                once("lowest-cost", c -> fixed(2, 1, 2, 1)),
                once("highest-cost", c -> fixed(2, 2, 1, MAX_COST)),
                once("cheaper-repeat-first", c -> fixed(2, 1, 2, 3, 1, 2, 8)),
                once("cheaper-repeat-last", c -> fixed(2, 1, 2, 8, 1, 2, 3)),
                once("cheaper-repeat-reversed", c -> fixed(2, 1, 2, 8, 2, 1, 3, 1, 2, 5)),
                once("cheap-loops", c -> fixed(2, 1, 1, 1, 1, 2, 5, 2, 2, 2)),
                once("not-shortest-paths", c -> fixed(3, 1, 2, 4, 1, 3, 5, 2, 3, 3)),
                once("equal-triangle", c -> fixed(3, 1, 2, 4, 2, 3, 4, 3, 1, 4)),
                once("cheap-cycle", c -> fixed(4, 1, 2, 1, 2, 3, 2, 3, 1, 3, 4, 3, 9)),
                once("two-pairs-then-a-bridge", c -> fixed(4, 1, 2, 1, 3, 4, 2, 2, 4, 5, 1, 3, 7)),
                once("beyond-a-highest-cost", c -> fixed(4, 1, 2, 3, 2, 3, MAX_COST, 3, 4, 1)),
                once("look-alike-pairs", NetworkGenerators::lookAlikePairs),
                once("star-inwards", c -> tree(c, 7, i -> new Cable(i, 1, c.between(1, 20)))),
                once("star-outwards", c -> tree(c, 7, i -> new Cable(1, i, c.between(1, 20)))),
                times(2, "only-a-tree", c -> random(c, 10, 9, () -> c.between(1, 50))),
                times(6, "small", c -> random(c, c.between(5, 9), 14, () -> c.between(1, 30))),
                times(3, "ties", c -> random(c, 12, 24, () -> c.between(1, 3))),
                times(2, "many-repeats", c -> random(c, 4, 30, () -> c.between(1, 99))),
                times(2, "uneven-costs", c -> random(c, 10, 25, () -> c.oneOf(UNEVEN_COSTS))),
                once("near-highest-cost", c -> random(c, 12, 20, () -> c.between(MAX_COST - 2, MAX_COST))),
                times(2, "complete", c -> complete(c, 13, (a, b) -> c.between(1, 200))),
                times(3, "clusters", c -> clusters(c, 4, 4)),
                once("equal-halves", c -> equalHalves(c, 16)),
                times(3, "dozens", c -> random(c, c.between(30, 99), 200, () -> c.between(1, MAX_COST))),
                once("hundreds-of-repeats", c -> random(c, 3, 600, () -> c.between(1, MAX_COST))),
                once("many-clusters", c -> clusters(c, 40, 25)),
                once("many-equal-halves", c -> equalHalves(c, MAX_COMPUTERS)),
                once("widest-star", c -> tree(c, MAX_COMPUTERS, i -> new Cable(i, 1, c.between(1, MAX_COST)))),
                once("highest-answer", c -> tree(c, MAX_COMPUTERS, i -> new Cable(i - 1, i, MAX_COST))),
                once("ring-upwards", c -> ring(c, true)),
                once("ring-downwards", c -> ring(c, false)),
                once("all-lowest-cost", c -> random(c, MAX_COMPUTERS, 3000, () -> 1)),
                times(2, "sparse", c -> random(c, MAX_COMPUTERS, 3000, () -> c.between(1, MAX_COST))),
                once("largest-only-loops", c -> random(c, 1, MAX_CABLES, () -> c.between(1, 9))),
                once("largest-random", c -> random(c, MAX_COMPUTERS, MAX_CABLES, () -> c.between(1, MAX_COST))),
                once("largest-all-highest-cost", c -> random(c, MAX_COMPUTERS, MAX_CABLES, () -> MAX_COST)),
                // From computer 1, Prim's algorithm finds a better cable to all that are left at every step.
                once("largest-complete", c -> complete(c, MAX_COMPLETE, (a, b) -> 2 * (b - a) + MAX_COMPLETE - b)),
                once("largest-cheap-cables-are-useless", NetworkGenerators::cheapButUseless),
                once("largest-chain-upwards", c -> deepChain(c, true)),
                once("largest-chain-downwards", c -> deepChain(c, false)));
    }

    /** The numbers are a, b and c of each cable in turn. */
    private static Network fixed(int computers, int... numbers) {
        return new Network(
                computers,
                IntStream.range(0, numbers.length / 3)
                        .mapToObj(i -> new Cable(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]))
                        .toList());
    }

    /** Each computer from 2 on gets one cable, to a lower one. */
    private static Network tree(Choices c, int wanted, IntFunction<Cable> cableOf) {
        int computers = c.upTo(2, wanted);
        return new Network(
                computers, IntStream.rangeClosed(2, computers).mapToObj(cableOf).toList());
    }

    /** The pairs 1-12 and 11-2 are alike once their numbers are written together. */
    private static Network lookAlikePairs(Choices c) {
        return tree(c, 12, i -> new Cable(i == 11 ? 11 : 1, i == 11 ? 2 : i, c.between(1, 50)));
    }

    /** Loops and repeated pairs come as chance has them. */
    private static Network random(Choices c, int wantedComputers, int wantedCables, IntSupplier cost) {
        int computers = c.upTo(1, wantedComputers);
        int count = c.upTo(1, wantedCables);
        List<Cable> cables = new ArrayList<>();
        for (int computer = 2; computer <= computers; computer++) {
            cables.add(new Cable(c.between(1, computer - 1), computer, cost.getAsInt()));
        }
        while (cables.size() < count) {
            cables.add(new Cable(c.between(1, computers), c.between(1, computers), cost.getAsInt()));
        }
        return scrambled(c, computers, cables);
    }

    private static Network complete(Choices c, int wanted, IntBinaryOperator cost) {
        int computers = c.upTo(2, wanted);
        List<Cable> cables = new ArrayList<>();
        for (int a = 1; a < computers; a++) {
            for (int b = a + 1; b <= computers; b++) {
                cables.add(new Cable(a, b, cost.applyAsInt(a, b)));
            }
        }
        return new Network(computers, cables);
    }

    /** Cheap rings joined by dear bridges: every computer has a cable long before all are connected. */
    private static Network clusters(Choices c, int wantedCount, int wantedSize) {
        int count = c.upTo(2, wantedCount);
        int size = c.upTo(2, wantedSize);
        List<Cable> cables = new ArrayList<>();
        for (int before = 0; before < count * size; before += size) {
            for (int i = 1; i <= size; i++) {
                cables.add(new Cable(before + i, before + i % size + 1, c.between(1, 9)));
            }
            for (int bridge = 0; bridge < 2 && before > 0; bridge++) {
                cables.add(new Cable(c.between(1, before), before + c.between(1, size), c.between(10, 99)));
            }
        }
        return scrambled(c, count * size, cables);
    }

    /** Pairs merge into fours, fours into eights and so on, through any members, and each merge is offered twice. */
    private static Network equalHalves(Choices c, int wanted) {
        int computers = c.upTo(2, wanted);
        List<Cable> cables = new ArrayList<>();
        for (int half = 1; half < computers; half *= 2) {
            for (int first = 1; first + half <= computers; first += 2 * half) {
                for (int offer = 0; offer < 2; offer++) {
                    cables.add(new Cable(
                            c.between(first, first + half - 1),
                            c.between(first + half, Math.min(computers, first + 2 * half - 1)),
                            10 * half + offer));
                }
            }
        }
        return scrambled(c, computers, cables);
    }

    /** Whoever looks for the next cable from the cheapest on passes nearly all of them, for every computer. */
    private static Network cheapButUseless(Choices c) {
        int computers = c.upTo(2, MAX_COMPUTERS);
        int count = c.upTo(1, MAX_CABLES);
        int few = Math.min(9, computers);
        List<Cable> cables = new ArrayList<>();
        for (int computer = 2; computer <= computers; computer++) {
            cables.add(new Cable(c.between(1, computer - 1), computer, c.between(10, MAX_COST)));
        }
        while (cables.size() < count) {
            cables.add(new Cable(c.between(1, few), c.between(1, few), c.between(1, 9)));
        }
        return new Network(computers, c.shuffled(cables));
    }

    /**
     * Grows from one end as the costs rise. Whichever way a union without sizes hangs one root under another, one of
     * the two directions makes its tree a path, with that end deepest.
     */
    private static List<Cable> chain(int computers, boolean upwards) {
        List<Cable> cables = new ArrayList<>();
        for (int step = 1; step < computers; step++) {
            int lower = upwards ? step : computers - step;
            cables.add(new Cable(lower, lower + 1, step));
        }
        return cables;
    }

    /** The last cable asks for the root from as deep as any input can. */
    private static Network ring(Choices c, boolean upwards) {
        int computers = c.upTo(2, MAX_COMPUTERS);
        List<Cable> cables = chain(computers, upwards);
        cables.add(new Cable(1, computers, computers));
        return new Network(computers, cables);
    }

    /**
     * A chain, then cables that ask for the root from its deep end again and again. The first asks from the very end,
     * so that the depth does not vary with the seed. The last computer joins at the highest cost, so that no program
     * can stop early. The costs only rise or only fall, which is the worst order for a naive quicksort.
     */
    private static Network deepChain(Choices c, boolean upwards) {
        int computers = c.upTo(3, MAX_COMPUTERS);
        int count = c.upTo(1, MAX_CABLES);
        int chained = computers - 1;
        List<Cable> cables = chain(chained, upwards);
        cables.add(new Cable(1, chained, chained));
        IntSupplier deep = () -> {
            int fromEnd = c.between(0, Math.min(8, chained - 1));
            return upwards ? 1 + fromEnd : chained - fromEnd;
        };
        while (cables.size() < count - 1) {
            cables.add(new Cable(deep.getAsInt(), deep.getAsInt(), c.between(computers, MAX_COST - 1)));
        }
        cables.add(new Cable(computers, upwards ? 1 : chained, MAX_COST));
        Comparator<Cable> byCost = Comparator.comparingInt(Cable::cost);
        cables.sort(upwards ? byCost : byCost.reversed());
        return new Network(computers, cables);
    }

    /** Renumbers the computers, and mixes the order of the cables and of their ends. */
    private static Network scrambled(Choices c, int computers, List<Cable> cables) {
        List<Integer> numbers =
                c.shuffled(IntStream.rangeClosed(1, computers).boxed().toList());
        List<Cable> scrambled = new ArrayList<>(cables.size());
        for (Cable cable : c.shuffled(cables)) {
            int a = numbers.get(cable.a() - 1);
            int b = numbers.get(cable.b() - 1);
            scrambled.add(c.oneIn(2) ? new Cable(a, b, cable.cost()) : new Cable(b, a, cable.cost()));
        }
        return new Network(computers, scrambled);
    }
}
