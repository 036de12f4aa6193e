package dev.streamjudge.report.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.streamjudge.io.TextDecoder;
import dev.streamjudge.io.Workbook;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The cells of a roster, which can be written back as they were. */
record RosterTable(List<List<String>> rows, char separator, String lineEnd, boolean hasMark) {
    private static final int MAX_BYTES = 32 << 20;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    /** Returns each way in which the file can be read. */
    static List<RosterTable> readings(Path file, TextDecoder decoder) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MAX_BYTES + 1);
        }
        if (bytes.length > MAX_BYTES) {
            throw new IOException("it is too large, allowed 32 MiB");
        } else if (Workbook.startsLikeOne(bytes)) {
            return ofWorkbook(Workbook.read(new ByteArrayInputStream(bytes)));
        }
        TextDecoder.Decoded decoded = decoder.decode(bytes);
        String text = decoded.text();
        if (decoded.assumed() || text.indexOf('\0') >= 0) {
            // A guess could hand the site back other names than it gave.
            throw new IOException(
                    "it is not UTF-8; save it as \"CSV UTF-8\" or .xlsx, or name its encoding with --encoding");
        }
        List<RosterTable> readings = new ArrayList<>();
        for (char separator : SEPARATORS) {
            parse(text, separator)
                    .ifPresent(rows -> readings.add(new RosterTable(
                            rows,
                            separator,
                            text.contains("\r\n") ? "\r\n" : "\n",
                            TextDecoder.startsWithMark(bytes))));
        }
        if (readings.isEmpty()) {
            throw new IOException("a quote is never closed, or a quote inside a cell is not doubled");
        }
        return readings;
    }

    private static Optional<List<List<String>>> parse(String text, char separator) {
        try {
            return Optional.of(CsvReader.builder()
                    .fieldSeparator(separator)
                    .skipEmptyLines(false)
                    .trimWhitespacesAroundQuotes(true)
                    .allowUnclosedQuote(false)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .ofCsvRecord(text)
                    .stream()
                    .<List<String>>map(row -> new ArrayList<>(row.getFields()))
                    .toList());
        } catch (CsvParseException e) {
            return Optional.empty();
        }
    }

    private static List<RosterTable> ofWorkbook(Workbook book) throws IOException {
        Map<Integer, List<List<String>>> sheets = new TreeMap<>();
        for (Workbook.SheetRow row = book.next(); row != null; row = book.next()) {
            sheets.computeIfAbsent(row.sheet(), first -> new ArrayList<>()).add(new ArrayList<>(row.cells()));
        }
        // A sheet does not store the empty cells at the end of a row, and the sites want every row as wide as the
        // header.
        sheets.values().forEach(rows -> {
            int width = rows.stream().mapToInt(List::size).max().orElse(0);
            rows.forEach(row -> widen(row, width));
        });
        return sheets.values().stream()
                .map(rows -> new RosterTable(rows, ',', "\r\n", true))
                .toList();
    }

    static void widen(List<String> row, int width) {
        row.addAll(Collections.nCopies(Math.max(0, width - row.size()), ""));
    }

    /** Writes every cell as it is, since the site must get back what it gave. */
    void write(OutputStream out) throws IOException {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder()
                .fieldSeparator(separator)
                .lineDelimiter(LineDelimiter.of(lineEnd))
                .build(text)) {
            rows.forEach(csv::writeRecord);
        }
        out.write(((hasMark ? "\uFEFF" : "") + text).getBytes(UTF_8));
        out.flush();
    }
}
