package dev.streamjudge.intake.table;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Submission;
import dev.streamjudge.intake.item.Item;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes an item of each row below one header. */
record RowItems(CsvHeader header, @Nullable String defaultProblem, CellValues values) {
    /** Files that were joined repeat the header. */
    boolean holdsNothing(List<String> cells) {
        return cells.stream().allMatch(RowItems::isEmpty) || cells.equals(header.headings());
    }

    Item itemOf(List<String> cells, String place) {
        int width = header.headings().size();
        if (cells.stream().anyMatch(RowFaults::isGarbled)) {
            return Item.Unreadable.at(place, place, RowFaults.GARBLED);
        } else if (cells.size() > width && !cells.stream().skip(width).allMatch(RowItems::isEmpty)) {
            return Item.Unreadable.at(place, place, tooWide(cells.size()));
        }
        try {
            return new Item.Ready(Submission.fromFields(fieldsOf(cells, place), place, defaultProblem));
        } catch (BadSubmissionException e) {
            return Item.Unreadable.at(place, RowFaults.idOr(e.id(), place), e.getMessage());
        }
    }

    private String tooWide(int count) {
        return "the row has " + count + " cells and the header "
                + header.headings().size() + "; put quotes around a cell that holds the separator";
    }

    /** A table of both kinds leaves the cells of the other kind empty, yet an empty output is an answer. */
    private Map<String, String> fieldsOf(List<String> cells, String place) {
        Map<String, String> fields = header.byField(cells);
        boolean isAnswer = !isEmpty(fields.get("input")) || !isEmpty(fields.get("output"));
        boolean isProgram = !isEmpty(fields.get("source")) || (!isAnswer && !isEmpty(fields.get("language")));
        fields.entrySet().removeIf(field -> switch (field.getKey()) {
            case "input", "output" -> !isAnswer;
            case "source" -> !isProgram;
            case "customInput" -> isEmpty(field.getValue());
            default ->
                field.getKey().startsWith(CsvHeader.FILE_PREFIX)
                        ? !isProgram || isEmpty(field.getValue())
                        : isEmpty(field.setValue(trim(field.getValue())));
        });
        values.respell(fields, place);
        values.dropMisfits(fields, header.likelyFields(), place);
        return fields;
    }

    static String trim(String cell) {
        return cell.replace('\u00A0', ' ').strip();
    }

    private static boolean isEmpty(@Nullable String cell) {
        return cell == null || trim(cell).isEmpty();
    }
}
