package dev.streamjudge.catalog.support;

import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.InputReader;
import dev.streamjudge.problem.generate.Alphabet;
import dev.streamjudge.problem.generate.Choices;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * An unchanging rectangle of values from 0 to 127, of which lower ones are plainer.
 *
 * <p>Rows and columns count from 0. A cell's number is {@code row * width + column}.
 */
public final class Grid {
    private final int height;
    private final int width;
    private final byte[] values;

    private Grid(int height, int width, byte[] values) {
        this.height = height;
        this.width = width;
        this.values = values;
    }

    /** Asks for the value at each row and column, in reading order. */
    public static Grid of(int height, int width, IntBinaryOperator valueAt) {
        byte[] values = new byte[height * width];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                values[row * width + column] = (byte) valueAt.applyAsInt(row, column);
            }
        }
        return new Grid(height, width, values);
    }

    /** Takes equally long rows, in which a character stands for its index in the alphabet. */
    public static Grid of(List<String> rows, Alphabet alphabet) {
        byte[] valueOf = new byte[128];
        for (int value = 0; value < alphabet.size(); value++) {
            valueOf[alphabet.at(value)] = (byte) value;
        }
        return of(
                rows.size(),
                rows.get(0).length(),
                (row, column) -> valueOf[rows.get(row).charAt(column)]);
    }

    /** Reads a square of numbers from {@code name[1][1]} on. */
    public static Grid readSquare(InputReader in, String name, int side, int max) throws InvalidInputException {
        List<int[]> rows = new ArrayList<>();
        for (int row = 1; row <= side; row++) {
            rows.add(in.nextInts(name + "[" + row + "]", side, 0, max));
        }
        return of(side, side, (row, column) -> rows.get(row)[column]);
    }

    public int height() {
        return height;
    }

    public int width() {
        return width;
    }

    public int size() {
        return values.length;
    }

    public int at(int cell) {
        return values[cell];
    }

    public int at(int row, int column) {
        return values[row * width + column];
    }

    /** Returns the cells that hold a value, in reading order. */
    public int[] cellsOf(int value) {
        return IntStream.range(0, size()).filter(cell -> values[cell] == value).toArray();
    }

    /** Returns a copy that holds a value in the given cells. */
    public Grid with(int value, int... cells) {
        byte[] changed = values.clone();
        for (int cell : cells) {
            changed[cell] = (byte) value;
        }
        return new Grid(height, width, changed);
    }

    /** Returns this grid inside a border one cell thick. */
    public Grid framed(int border) {
        return of(
                height + 2,
                width + 2,
                (row, column) ->
                        row == 0 || column == 0 || row > height || column > width ? border : at(row - 1, column - 1));
    }

    /** Returns one of the eight rotations and reflections; number 0 changes nothing. */
    public Grid turned(int symmetry) {
        IntBinaryOperator mirrored = (row, column) ->
                at((symmetry & 1) == 0 ? row : height - 1 - row, (symmetry & 2) == 0 ? column : width - 1 - column);
        return (symmetry & 4) == 0
                ? of(height, width, mirrored)
                : of(width, height, (row, column) -> mirrored.applyAsInt(column, row));
    }

    /** Returns the cells at which the given rows and columns cross. */
    public Grid select(int[] rows, int[] columns) {
        return of(rows.length, columns.length, (row, column) -> at(rows[row], columns[column]));
    }

    /** Returns this square, or, while shrinking, a smaller one. */
    public Grid smallerSquare(Choices choices, int minSide) {
        // A row goes with the column that it meets on either diagonal, so that any corner can be what is left.
        int[] lines = choices.kept(height, minSide).stream().toArray();
        BitSet kept = choices.kept(lines.length, minSide);
        return select(
                kept.stream().map(i -> lines[i]).toArray(),
                kept.stream().map(i -> lines[lines.length - 1 - i]).sorted().toArray());
    }

    /** Returns the same values, or, while shrinking, lower ones. */
    public Grid plainer(Choices choices) {
        return of(height, width, (row, column) -> at(row, column) == 0 ? 0 : choices.upTo(0, at(row, column)));
    }

    /** Writes each row as a line of numbers. */
    public String writeNumbers() {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < size(); cell++) {
            text.append(at(cell)).append(cell % width == width - 1 ? '\n' : ' ');
        }
        return text.toString();
    }

    /** Writes each row as a word. */
    public String writeWords(Alphabet alphabet) {
        StringBuilder text = new StringBuilder(size() + height);
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                text.append(alphabet.at(at(row, column)));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
