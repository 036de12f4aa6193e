package dev.streamjudge.catalog;

import dev.streamjudge.catalog.boj14248.JumpJump;
import dev.streamjudge.catalog.boj14713.Parrots;
import dev.streamjudge.catalog.boj16987.HittingEggs;
import dev.streamjudge.catalog.boj17029.GuessTheAnimal;
import dev.streamjudge.catalog.boj17142.LaboratoryThree;
import dev.streamjudge.catalog.boj1922.NetworkConnection;
import dev.streamjudge.catalog.boj20006.RankedMatchQueue;
import dev.streamjudge.catalog.boj2138.BulbsAndSwitches;
import dev.streamjudge.catalog.boj21610.RainSpell;
import dev.streamjudge.catalog.boj2607.SimilarWords;
import dev.streamjudge.catalog.boj5427.Fire;
import dev.streamjudge.catalog.boj7682.TicTacToe;
import dev.streamjudge.catalog.boj9081.GuessTheWord;
import dev.streamjudge.problem.code.BuiltInProblem;
import java.util.List;

/** The built-in problems. */
public final class Catalog {
    private Catalog() {}

    public static List<BuiltInProblem<?>> problems() {
        return List.of(
                new NetworkConnection(),
                new BulbsAndSwitches(),
                new SimilarWords(),
                new Fire(),
                new TicTacToe(),
                new GuessTheWord(),
                new JumpJump(),
                new Parrots(),
                new HittingEggs(),
                new GuessTheAnimal(),
                new LaboratoryThree(),
                new RankedMatchQueue(),
                new RainSpell());
    }
}
