package dev.streamjudge.catalog.boj21610;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.catalog.support.Grid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class WaterBalancePropertyTest {
    private static final List<String> HEADINGS = List.of("W", "NW", "N", "NE", "E", "SE", "S", "SW");

    @Property(seed = "21610", tries = 1000)
    void agreesWithMovingEachCloudOneCellAtATime(
            @ForAll @IntRange(min = 2, max = 8) int side,
            @ForAll @IntRange(max = 12) int most,
            @ForAll @IntRange(min = 1, max = 15) int count,
            @ForAll long seed) {
        Random random = new Random(seed);
        Grid water = Grid.of(side, side, (row, column) -> random.nextInt(most + 1));
        Spell spell = new Spell(
                water,
                Stream.generate(() -> new Command(1 + random.nextInt(8), 1 + random.nextInt(50)))
                        .limit(count)
                        .toList());
        assertThat(WaterBalance.after(spell).total()).isEqualTo(totalByTheLetter(spell));
    }

    private static int totalByTheLetter(Spell spell) {
        int n = spell.side();
        Map<Cell, Integer> water = new HashMap<>();
        for (int cell = 0; cell < n * n; cell++) {
            water.put(new Cell(cell / n + 1, cell % n + 1), spell.water().at(cell));
        }
        List<Cell> clouds = List.of(new Cell(n, 1), new Cell(n, 2), new Cell(n - 1, 1), new Cell(n - 1, 2));
        for (Command command : spell.commands()) {
            List<Cell> rained =
                    clouds.stream().map(cloud -> cloud.moved(command, n)).toList();
            rained.forEach(cell -> water.merge(cell, 1, Integer::sum));
            Map<Cell, Integer> afterRain = Map.copyOf(water);
            for (Cell cell : rained) {
                for (String diagonal : List.of("NW", "NE", "SE", "SW")) {
                    water.merge(cell, afterRain.getOrDefault(cell.next(diagonal), 0) > 0 ? 1 : 0, Integer::sum);
                }
            }
            clouds = water.keySet().stream()
                    .filter(cell -> water.get(cell) >= 2 && !rained.contains(cell))
                    .toList();
            clouds.forEach(cell -> water.merge(cell, -2, Integer::sum));
        }
        return water.values().stream().reduce(0, Integer::sum);
    }

    private record Cell(int row, int column) {
        Cell next(String heading) {
            return new Cell(
                    row + (heading.contains("S") ? 1 : 0) - (heading.contains("N") ? 1 : 0),
                    column + (heading.contains("E") ? 1 : 0) - (heading.contains("W") ? 1 : 0));
        }

        Cell moved(Command command, int side) {
            Cell cell = this;
            for (int step = 0; step < command.distance(); step++) {
                Cell next = cell.next(HEADINGS.get(command.direction() - 1));
                cell = new Cell(wrapped(next.row, side), wrapped(next.column, side));
            }
            return cell;
        }

        private static int wrapped(int line, int side) {
            if (line == 0) {
                return side;
            }
            return line > side ? 1 : line;
        }
    }
}
