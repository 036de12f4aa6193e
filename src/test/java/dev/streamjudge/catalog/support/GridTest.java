package dev.streamjudge.catalog.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.problem.generate.Alphabet;
import dev.streamjudge.problem.generate.RecordedChoices;
import dev.streamjudge.problem.generate.RecordedChoices.Drop;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GridTest {
    private final Grid grid = Grid.of(List.of("abc", "def"), Alphabet.LOWER);

    @Test
    void writesNumbersOrWords() {
        assertThat(grid.writeNumbers()).isEqualTo("0 1 2\n3 4 5\n");
        assertThat(rows(grid)).isEqualTo("abc def");
    }

    @Test
    void changesOnlyItsCopies() {
        assertThat(grid.with(0, 2, 4).cellsOf(0)).containsExactly(0, 2, 4);
        assertThat(rows(grid.framed(25))).isEqualTo("zzzzz zabcz zdefz zzzzz");
        assertThat(rows(grid)).isEqualTo("abc def");
    }

    @Test
    void turnsInEightWays() {
        assertThat(IntStream.range(0, 8).mapToObj(symmetry -> rows(grid.turned(symmetry))))
                .containsExactly(
                        "abc def", "def abc", "cba fed", "fed cba", "ad be cf", "da eb fc", "cf be ad", "fc eb da");
    }

    @Test
    void shrinksASquareToAnyOfItsCorners() {
        Grid square = Grid.of(List.of("abc", "def", "ghi"), Alphabet.LOWER);
        assertThat(List.of(new Drop(0, 1, 0, 1), new Drop(0, 1, 2, 3), new Drop(1, 2, 0, 1), new Drop(1, 2, 2, 3)))
                .map(drop -> rows(square.smallerSquare(new RecordedChoices(0, List.of(drop)), 2)))
                .containsExactly("ef hi", "ab de", "de gh", "bc ef");
    }

    private static String rows(Grid grid) {
        return grid.writeWords(Alphabet.LOWER).strip().replace('\n', ' ');
    }
}
