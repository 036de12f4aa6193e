package dev.streamjudge.catalog.boj1922;

import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.Input;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.generate.Choices;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** An input: the computers, counted from 1, and the cables on offer, which connect them all. */
record Network(int computers, List<Cable> cables) implements Input<Network> {
    static final int MAX_COMPUTERS = 1000;
    static final int MAX_CABLES = 100_000;
    static final int MAX_COST = 10_000;

    record Cable(int a, int b, int cost) {}

    static Network read(InputReader in) throws InvalidInputException {
        int computers = in.nextInt("N", 1, MAX_COMPUTERS);
        int count = in.nextInt("M", 1, MAX_CABLES);
        List<Cable> cables = new ArrayList<>();
        for (int i = 1; i <= count; i++) {
            cables.add(new Cable(
                    in.nextInt("a", i, 1, computers),
                    in.nextInt("b", i, 1, computers),
                    in.nextInt("c", i, 1, MAX_COST)));
        }
        Groups groups = new Groups(computers);
        cables.forEach(cable -> groups.join(cable.a(), cable.b()));
        for (int computer = 2; computer <= computers; computer++) {
            if (groups.rootOf(computer) != groups.rootOf(1)) {
                throw in.invalid("no cables lead from computer 1 to computer " + computer
                        + ", but all computers must be connected");
            }
        }
        return new Network(computers, cables);
    }

    @Override
    public String write() {
        StringBuilder text = new StringBuilder(computers + "\n" + cables.size() + "\n");
        for (Cable cable : cables) {
            text.append(cable.a())
                    .append(' ')
                    .append(cable.b())
                    .append(' ')
                    .append(cable.cost())
                    .append('\n');
        }
        return text.toString();
    }

    /** Stays connected whatever is dropped: a computer merges into a neighbour, and a cable that is needed stays. */
    @Override
    public Network redraw(Choices choices) {
        Network merged = mergedInto(choices.kept(computers, 1));
        List<Cable> kept = merged.connecting(choices.kept(merged.cables.size(), 1));
        return new Network(
                merged.computers,
                kept.stream()
                        .map(cable -> new Cable(cable.a(), cable.b(), choices.upTo(1, cable.cost())))
                        .toList());
    }

    /** Merges along the cheapest tree, so that what is left of it is still the cheapest. */
    private Network mergedInto(BitSet keptComputers) {
        int[] numberOfRoot = new int[computers + 1];
        int count = 0;
        for (int computer = 1; computer <= computers; computer++) {
            numberOfRoot[computer] = keptComputers.get(computer - 1) ? ++count : 0;
        }
        Groups groups = new Groups(computers);
        for (Cable cable : CheapestTree.of(this)) {
            int numberA = numberOfRoot[groups.rootOf(cable.a())];
            int numberB = numberOfRoot[groups.rootOf(cable.b())];
            if (numberA == 0 || numberB == 0) {
                groups.join(cable.a(), cable.b());
                numberOfRoot[groups.rootOf(cable.a())] = Math.max(numberA, numberB);
            }
        }
        List<Cable> renumbered = new ArrayList<>();
        for (Cable cable : cables) {
            int a = numberOfRoot[groups.rootOf(cable.a())];
            int b = numberOfRoot[groups.rootOf(cable.b())];
            if (a != b || cable.a() == cable.b()) {
                renumbered.add(new Cable(a, b, cable.cost()));
            }
        }
        return new Network(count, renumbered.isEmpty() ? List.of(new Cable(1, 1, 1)) : renumbered);
    }

    /** Returns the chosen cables, and as few others as it takes to connect all computers. */
    private List<Cable> connecting(BitSet chosen) {
        Groups groups = new Groups(computers);
        chosen.stream().mapToObj(cables::get).forEach(cable -> groups.join(cable.a(), cable.b()));
        List<Cable> kept = new ArrayList<>();
        for (int i = 0; i < cables.size(); i++) {
            Cable cable = cables.get(i);
            if (chosen.get(i) || groups.join(cable.a(), cable.b())) {
                kept.add(cable);
            }
        }
        return kept;
    }
}
