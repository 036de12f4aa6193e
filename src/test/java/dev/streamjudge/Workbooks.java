package dev.streamjudge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the least that is an {@code .xlsx} file. */
public final class Workbooks {
    /** A number in one of the workbook's formats: 1 is a date and time, and 2 is five digits. */
    public record Styled(double value, int style) {}

    private Workbooks() {}

    public static byte[] of(List<List<Object>> rows) throws IOException {
        String office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
        StringBuilder sheet = new StringBuilder();
        for (int row = 0; row < rows.size(); row++) {
            sheet.append("<row r='").append(row + 1).append("'>");
            for (int column = 0; column < rows.get(row).size(); column++) {
                sheet.append(cell(
                        Character.toString('A' + column) + (row + 1),
                        rows.get(row).get(column)));
            }
            sheet.append("</row>");
        }
        Map<String, String> parts = Map.of(
                "[Content_Types].xml",
                        "<Types><Override PartName='/xl/workbook.xml' ContentType='" + type
                                + "sheet.main+xml'/><Override PartName='/xl/styles.xml' ContentType='" + type
                                + "styles+xml'/></Types>",
                "xl/workbook.xml",
                        "<workbook xmlns:r='" + office
                                + "'><sheets><sheet name='One' sheetId='1' r:id='s'/></sheets></workbook>",
                "xl/_rels/workbook.xml.rels",
                        "<Relationships><Relationship Id='s' Type='" + office
                                + "/worksheet' Target='sheet.xml'/></Relationships>",
                "xl/styles.xml",
                        "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='00000'/></numFmts><cellXfs><xf numFmtId='0'/><xf numFmtId='22'/><xf numFmtId='164'/></cellXfs></styleSheet>",
                "xl/sheet.xml", "<worksheet><sheetData>" + sheet + "</sheetData></worksheet>");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static String cell(String place, Object value) {
        if (value instanceof String text) {
            return "<c r='" + place + "' t='inlineStr'><is><t>" + text + "</t></is></c>";
        }
        Styled number = value instanceof Styled styled ? styled : new Styled(((Number) value).doubleValue(), 0);
        return "<c r='" + place + "' s='" + number.style() + "'><v>" + number.value() + "</v></c>";
    }
}
