package dev.streamjudge.catalog.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.problem.generate.Alphabet;
import dev.streamjudge.problem.generate.Choices;
import java.util.List;
import org.junit.jupiter.api.Test;

class MazesTest {
    @Test
    void allTheFloorOfEveryMazeIsReachedFromItsFirstCell() {
        for (int height = 1; height <= 12; height++) {
            for (int width = 1; width <= 12; width++) {
                for (Grid maze : List.of(
                        Mazes.snake(height, width),
                        Mazes.stairs(height, width),
                        Mazes.winding(Choices.seeded(width), height, width))) {
                    assertThat(Mazes.byDistance(maze, 0))
                            .as(maze.writeNumbers())
                            .containsExactlyInAnyOrder(maze.cellsOf(Mazes.FLOOR));
                }
            }
        }
    }

    @Test
    void listsCellsNearestFirstWithoutCrossingWallsOrEdges() {
        Grid grid = Grid.of(List.of(".#.", ".#.", "..#"), Alphabet.of(".#"));
        assertThat(Mazes.byDistance(grid, 7)).containsExactly(7, 6, 3, 0);
    }
}
