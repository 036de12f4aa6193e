package dev.streamjudge.catalog.boj17142;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.catalog.support.Grid;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class OutbreakPropertyTest {
    private static final int NEVER = Integer.MAX_VALUE;

    @Property(seed = "17142", tries = 1500)
    void agreesWithSimulatingEveryChoice(
            @ForAll @IntRange(min = 4, max = 9) int side,
            @ForAll @IntRange(max = 70) int wallPercent,
            @ForAll @IntRange(min = 1, max = 10) int viruses,
            @ForAll long seed) {
        Random random = new Random(seed);
        int[] cells = random.ints((long) side * side, 0, 100)
                .map(draw -> draw < wallPercent ? 1 : 0)
                .toArray();
        random.ints(0, cells.length).distinct().limit(viruses).forEach(cell -> cells[cell] = 2);
        int active = 1 + random.nextInt(viruses);
        int quickest = IntStream.range(0, 1 << viruses)
                .filter(chosen -> Integer.bitCount(chosen) == active)
                .map(chosen -> seconds(cells, side, chosen))
                .min()
                .orElseThrow();

        Outbreak outbreak =
                Outbreak.quickest(new Lab(Grid.of(side, side, (row, column) -> cells[row * side + column]), active));

        assertThat(outbreak.answer()).isEqualTo(quickest == NEVER ? -1 : quickest);
        assertThat(Integer.bitCount(outbreak.chosen())).isEqualTo(active);
        assertThat(seconds(cells, side, outbreak.chosen())).isEqualTo(quickest);
    }

    private static int seconds(int[] cells, int side, int chosen) {
        boolean[] infected = new boolean[cells.length];
        for (int cell = 0, virus = 0; cell < cells.length; cell++) {
            if (cells[cell] == 2) {
                infected[cell] = ((chosen >> virus++) & 1) == 1;
            }
        }
        int second = 0;
        while (!isFilled(cells, infected)) {
            boolean[] next = spread(cells, side, infected);
            if (Arrays.equals(next, infected)) {
                return NEVER;
            }
            infected = next;
            second++;
        }
        return second;
    }

    private static boolean isFilled(int[] cells, boolean[] infected) {
        return IntStream.range(0, cells.length).allMatch(cell -> cells[cell] != 0 || infected[cell]);
    }

    private static boolean[] spread(int[] cells, int side, boolean[] infected) {
        boolean[] next = new boolean[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            next[cell] = cells[cell] != 1
                    && (infected[cell]
                            || (cell >= side && infected[cell - side])
                            || (cell + side < cells.length && infected[cell + side])
                            || (cell % side > 0 && infected[cell - 1])
                            || (cell % side < side - 1 && infected[cell + 1]));
        }
        return next;
    }
}
