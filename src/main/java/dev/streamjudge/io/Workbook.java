package dev.streamjudge.io;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads an {@code .xlsx} file as the texts that a spreadsheet shows. */
public final class Workbook {
    private static final int MAX_BYTES = 64 << 20;

    /** A workbook's texts are held in memory, and its rows are not. */
    private static final long MAX_UNPACKED_BYTES = 256L << 20;

    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final Pattern LITERAL_IN_FORMAT = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.");

    /**
     * The texts of one row.
     *
     * @param number from 1, as the spreadsheet counts
     */
    public record SheetRow(int sheet, String sheetName, int number, List<String> cells) {}

    private final Iterator<Sheet> sheets;
    private @Nullable Sheet sheet;
    private Iterator<Row> rows = Collections.emptyIterator();

    private Workbook(ReadableWorkbook book) {
        this.sheets = book.getSheets()
                .filter(found -> found.getVisibility() == null || found.getVisibility() == SheetVisibility.VISIBLE)
                .iterator();
    }

    /** Tells a workbook, or another zip, by its first bytes. */
    public static boolean startsLikeOne(byte[] start) {
        return start.length > 2 && start[0] == 'P' && start[1] == 'K' && start[2] == 3;
    }

    public static Workbook read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw tooLarge();
        }
        try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
            if (Collections.list(zip.getEntries()).stream()
                            .mapToDouble(ZipArchiveEntry::getSize)
                            .sum()
                    <= MAX_UNPACKED_BYTES) {
                return new Workbook(
                        new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(true, true)));
            }
        } catch (IOException | RuntimeException e) {
            throw damaged(e);
        }
        throw tooLarge();
    }

    /** Returns the next row of the visible sheets, or null after the last. Empty rows may be left out. */
    public @Nullable SheetRow next() throws IOException {
        try {
            while (!rows.hasNext() && sheets.hasNext()) {
                sheet = sheets.next();
                rows = sheet.openStream().iterator();
            }
            if (sheet == null || !rows.hasNext()) {
                return null;
            }
            Row row = rows.next();
            return new SheetRow(
                    sheet.getIndex(),
                    sheet.getName(),
                    row.getRowNum(),
                    row.stream().map(Workbook::textOf).toList());
        } catch (RuntimeException e) {
            throw damaged(e);
        }
    }

    private static String textOf(@Nullable Cell cell) {
        if (cell == null || cell.getType() == CellType.EMPTY) {
            return "";
        }
        if (!(cell.getValue() instanceof BigDecimal number)) {
            return ESCAPE.matcher(cell.getText())
                    .replaceAll(
                            code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
        }
        String format = LITERAL_IN_FORMAT
                .matcher(Objects.toString(cell.getDataFormatString(), ""))
                .replaceAll("");
        if (format.matches("(?i).*[dy].*") || isBuiltInDate(cell.getDataFormatId())) {
            // A day's fraction does not hold a time exactly.
            return cell.asDate()
                    .plusNanos(500_000_000)
                    .truncatedTo(ChronoUnit.SECONDS)
                    .format(DateTimeFormatter.ISO_LOCAL_DATE_TIME);
        }
        // A spreadsheet shows 15 digits, and keeps the zeros in front of a student's number in its format.
        String digits = number.round(new MathContext(15)).stripTrailingZeros().toPlainString();
        return format.matches("0+") && digits.matches("\\d+")
                ? "0".repeat(Math.max(0, format.length() - digits.length())) + digits
                : digits;
    }

    /** These formats have no text in the file, as each country spells them its own way. */
    private static boolean isBuiltInDate(@Nullable Integer format) {
        return format != null && ((format >= 14 && format <= 17) || format == 22 || (format >= 27 && format <= 31));
    }

    private static IOException tooLarge() {
        return new IOException("the workbook is too large, allowed 64 MiB and 256 MiB unpacked; save it as CSV");
    }

    private static IOException damaged(Exception cause) {
        return new IOException(
                "this is no .xlsx workbook, or it is damaged; save a workbook as CSV, and name a zip by its path",
                cause);
    }
}
