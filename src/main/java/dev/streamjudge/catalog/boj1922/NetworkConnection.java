package dev.streamjudge.catalog.boj1922;

import dev.streamjudge.catalog.boj1922.Network.Cable;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.Description;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.code.BuiltInProblem;
import dev.streamjudge.problem.code.Texts;
import dev.streamjudge.problem.compare.Difference;
import java.util.List;
import java.util.Optional;

/** The cheapest set of cables that connects all computers. */
public final class NetworkConnection extends BuiltInProblem<Network> {
    private static final int MAX_LISTED = 10;

    private static final Description DESCRIPTION = new Description(
            "boj-1922", "Network Connection", "네트워크 연결", """
            Buy some of the two-way cables on offer, so that all computers are linked, directly or through
            others, for as little as possible. Buying them all would link everything.
            Input: N (1..1000) and M (1..100000) on a line each, then M lines "a b c" for a cable from a to b
            (1..N, possibly equal) at the price c (1..10000).
            Output: the lowest total price.""", "4\n6\n1 2 7\n3 1 2\n2 3 4\n4 4 1\n4 2 9\n2 4 6\n");

    public NetworkConnection() {
        super(DESCRIPTION, new Limits(2000, 256), "9f6d0ae4cdec6753", Network::read, NetworkGenerators::all);
    }

    @Override
    protected String answer(Network input) {
        return Texts.line(CheapestTree.cost(input));
    }

    @Override
    protected Optional<String> explain(Network input, Difference difference) {
        if (difference.expected() == null || difference.found() == null) {
            return Optional.empty();
        }
        if (input.computers() == 1) {
            return Optional.of("a single computer needs no cable");
        }
        List<Cable> tree = CheapestTree.of(input);
        String listed = Excerpts.list(tree, MAX_LISTED, cable -> cable.a() + "-" + cable.b() + " for " + cable.cost());
        return Optional.of("a cheapest network takes " + (tree.size() == 1 ? "cable " : "cables ") + listed);
    }
}
