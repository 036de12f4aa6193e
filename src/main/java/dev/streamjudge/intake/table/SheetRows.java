package dev.streamjudge.intake.table;

import dev.streamjudge.intake.files.ReadContext;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.io.DateText;
import dev.streamjudge.io.Workbook;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The submissions of a workbook, from each sheet that has a header. */
final class SheetRows implements TableRows {
    private final Workbook book;
    private final TableFile file;
    private final @Nullable String defaultProblem;
    private final ReadContext context;
    private @Nullable RowItems items;
    private int sheet = -1;
    private int firstSheet = -1;

    SheetRows(Workbook book, TableFile file, @Nullable String defaultProblem, ReadContext context) {
        this.book = book;
        this.file = file;
        this.defaultProblem = defaultProblem;
        this.context = context;
    }

    /** Returns the first header of a workbook, if it has any. */
    static Optional<CsvHeader> headerOf(Workbook book) throws IOException {
        for (Workbook.SheetRow row = book.next(); row != null; row = book.next()) {
            Optional<CsvHeader> header = CsvHeader.ofCells(row.cells());
            if (header.isPresent()) {
                return header;
            }
        }
        return Optional.empty();
    }

    @Override
    public @Nullable Item next() throws IOException {
        for (Workbook.SheetRow row = book.next(); row != null; row = book.next()) {
            if (items == null || row.sheet() != sheet) {
                startAt(row);
            } else if (!items.holdsNothing(row.cells())) {
                // A sheet does not store the empty cells at the end of a row, and an empty output is an answer.
                List<String> cells = new ArrayList<>(row.cells());
                cells.addAll(Collections.nCopies(
                        Math.max(0, items.header().headings().size() - cells.size()), ""));
                return items.itemOf(
                        cells, file.name() + ":" + (sheet == firstSheet ? "" : row.sheetName() + "!") + row.number());
            }
        }
        if (firstSheet < 0) {
            throw new IOException("no row is a header; " + CsvHeader.WANTED);
        }
        return null;
    }

    private void startAt(Workbook.SheetRow row) throws IOException {
        sheet = row.sheet();
        items = null;
        CsvHeader header = CsvHeader.ofCells(row.cells()).orElse(null);
        if (header != null) {
            header.check(defaultProblem != null);
            context.ignored().add(file.name(), "columns", header.ignored());
            firstSheet = firstSheet < 0 ? sheet : firstSheet;
            items = new RowItems(header, defaultProblem, new CellValues(',', context, this::dateOrders));
        }
    }

    private Set<DateText.FirstNumber> dateOrders() {
        Set<DateText.FirstNumber> orders = new HashSet<>();
        if (file.isPipe()) {
            return orders;
        }
        CsvHeader header = Objects.requireNonNull(items).header();
        try (InputStream in = file.content().open()) {
            Workbook again = Workbook.read(in);
            for (Workbook.SheetRow row = again.next(); row != null; row = again.next()) {
                DateText.orderIn(
                                row.sheet() == sheet
                                        ? header.byField(row.cells()).getOrDefault("submittedAt", "")
                                        : "")
                        .ifPresent(orders::add);
            }
        } catch (IOException e) {
            // The reading proper reports that.
        }
        return orders;
    }

    /** Its rows say nothing of its bytes. */
    @Override
    public long bytesRead() {
        return file.size();
    }
}
