package dev.streamjudge.report.terminal;

import dev.streamjudge.report.SafeText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Columns that line up on a terminal. A column that is empty below its heading is left out. */
final class TextTable {
    private static final String GAP = "  ";
    private static final int MIN_CUT_WIDTH = 16;

    /** Its text is made safe here, so that no table can forget to. */
    record Cell(String text, Style style, boolean alignRight) {
        Cell {
            text = SafeText.line(text);
        }

        static Cell left(String text) {
            return new Cell(text, Style.PLAIN, false);
        }

        static Cell right(String text) {
            return new Cell(text, Style.PLAIN, true);
        }

        Cell in(Style newStyle) {
            return new Cell(text, newStyle, alignRight);
        }
    }

    private final List<List<Cell>> rows = new ArrayList<>();

    TextTable(List<Cell> headings) {
        rows.add(headings.stream().map(cell -> cell.in(Style.BOLD)).toList());
    }

    void add(List<Cell> row) {
        rows.add(row);
    }

    /** On a screen, where lines would wrap, the last column is cut if it is text, and then the first. */
    List<String> lines(Terminal terminal) {
        int[] widths = IntStream.range(0, rows.get(0).size()).map(this::width).toArray();
        if (terminal.interactive()) {
            int last = widths.length - 1;
            int others = IntStream.range(1, rows.get(0).get(last).alignRight() ? last + 1 : last)
                    .filter(column -> widths[column] > 0)
                    .map(column -> GAP.length() + widths[column])
                    .sum();
            widths[0] = Math.min(widths[0], Math.max(MIN_CUT_WIDTH, terminal.columns() - others));
        }
        return rows.stream().map(row -> line(row, widths, terminal)).toList();
    }

    private int width(int column) {
        if (rows.stream().skip(1).allMatch(row -> row.get(column).text().isEmpty())) {
            return 0;
        }
        return rows.stream()
                .mapToInt(row -> CellWidth.of(row.get(column).text()))
                .max()
                .orElse(0);
    }

    private static String line(List<Cell> row, int[] widths, Terminal terminal) {
        StringBuilder line = new StringBuilder();
        int room = terminal.columns();
        for (int column = 0; column < widths.length; column++) {
            if (widths[column] == 0) {
                continue;
            }
            Cell cell = row.get(column);
            String text = CellWidth.cutStart(cell.text(), widths[column]);
            if (terminal.interactive() && column == widths.length - 1 && !cell.alignRight()) {
                text = room < MIN_CUT_WIDTH ? "" : CellWidth.cut(text, room);
            }
            String padding = " ".repeat(widths[column] - CellWidth.of(text));
            String styled = cell.style().apply(text, terminal);
            line.append(cell.alignRight() ? padding + styled : styled + padding).append(GAP);
            room -= widths[column] + GAP.length();
        }
        return line.toString().stripTrailing();
    }
}
