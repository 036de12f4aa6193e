package dev.streamjudge.intake.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.streamjudge.intake.files.PathNames;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The header of a CSV or TSV table, or of a sheet: its separator, and which column holds which field. */
final class CsvHeader {
    static final String WANTED = "a table needs the columns input and output, or language and source";

    /** What the heading of a column with one file of a program starts with. */
    static final String FILE_PREFIX = "files.";

    private static final String SEPARATORS = ",;\t|";

    /** Each field, then the other headings that mean it where its own is absent. */
    private static final List<String> HEADINGS = List.of(
            "id submissionid 제출번호",
            "problem problemid problemnumber 문제 문제번호",
            "input 입력",
            "output 출력",
            "language lang 언어",
            "source sourcecode code 소스 소스코드 코드",
            "files",
            "customInput",
            "author student user username 작성자 제출자 이름",
            "submittedAt submitted timestamp 제출일자 제출일시 제출시각",
            "path",
            "metadata",
            "recorded",
            "recorded.verdict",
            "recorded.timeMs",
            "recorded.memoryKb");

    /**
     * Headings that may mean something else, the likeliest first. One is read only where no other column has its field,
     * and a cell that does not fit the field is left out.
     */
    private static final List<String> LIKELY_HEADINGS = List.of(
            "submittedAt submitTime submissionTime submittedTime submittedOn submitDate submissionDate createdAt"
                    + " creationTime created dateTime date 제출한시간 제출시간 제출일 날짜",
            "recorded.verdict verdict result 결과 채점결과 판정 status 상태",
            "recorded.timeMs timeMs",
            "recorded.memoryKb memoryKb",
            "author handle userId login 아이디");

    private static final Map<String, String> FIELD_BY_HEADING = fieldsByHeading();

    private final char separator;
    private final boolean stripsBlanks;
    private final List<String> headings;
    private final Map<String, List<Integer>> columns = new TreeMap<>();

    private final Set<String> likely = new HashSet<>();

    private CsvHeader(char separator, boolean stripsBlanks, List<String> headings) {
        this.separator = separator;
        this.stripsBlanks = stripsBlanks;
        this.headings = headings;
        for (int column = 0; column < headings.size(); column++) {
            String heading = PathNames.key(headings.get(column));
            String field = FIELD_BY_HEADING.get(heading);
            String typed = RowItems.trim(headings.get(column));
            if (typed.matches("(?i)files\\..+")) {
                columns.computeIfAbsent(FILE_PREFIX + typed.substring(FILE_PREFIX.length()), key -> new ArrayList<>())
                        .add(column);
            } else if (field != null && (heading.equals(PathNames.key(field)) || !hasHeading(field))) {
                columns.computeIfAbsent(field, key -> new ArrayList<>()).add(column);
            }
        }
        LIKELY_HEADINGS.stream()
                .map(line -> List.of(line.split(" ")))
                .forEach(spellings -> addLikely(spellings.get(0), spellings));
    }

    private void addLikely(String field, List<String> spellings) {
        if (columns.containsKey(field) || (field.startsWith("recorded.") && columns.containsKey("recorded"))) {
            return;
        }
        List<String> keys = headings.stream().map(PathNames::key).toList();
        spellings.stream()
                .map(spelling -> keys.indexOf(PathNames.key(spelling)))
                .filter(column -> column >= 0)
                .findFirst()
                .ifPresent(column -> {
                    columns.put(field, List.of(column));
                    likely.add(field);
                });
    }

    private static Map<String, String> fieldsByHeading() {
        Map<String, String> fields = new HashMap<>();
        for (String line : HEADINGS) {
            List<String> spellings = List.of(line.split(" "));
            spellings.forEach(spelling -> fields.put(PathNames.key(spelling), spellings.get(0)));
        }
        return fields;
    }

    /** Reads a workbook's row as a header, if it has the columns of a submission. */
    static Optional<CsvHeader> ofCells(List<String> cells) {
        return Optional.of(new CsvHeader(',', false, cells)).filter(header -> haveContent(header.fields()));
    }

    /** Reads a line as a header, if some separator finds two of our columns in it. */
    static Optional<CsvHeader> parse(String line) {
        return SEPARATORS
                .chars()
                .filter(separator -> line.indexOf(separator) >= 0)
                .mapToObj(separator -> parse((char) separator, line))
                .flatMap(Optional::stream)
                .filter(header -> header.columns.size() - header.likely.size() >= 2)
                .max(Comparator.comparingInt(header -> header.columns.size()));
    }

    private static Optional<CsvHeader> parse(char separator, String line) {
        try {
            // Blanks belong to a cell, unless the header shows that they are there for looks.
            boolean stripsBlanks = line.contains(separator + " ");
            return Optional.of(new CsvHeader(
                    separator,
                    stripsBlanks,
                    new CsvCells(separator, stripsBlanks)
                            .rowsOf(new StringReader(line))
                            .next()));
        } catch (CsvParseException e) {
            return Optional.empty();
        }
    }

    private boolean hasHeading(String field) {
        return headings.stream().map(PathNames::key).anyMatch(PathNames.key(field)::equals);
    }

    /** Tells whether these fields can make an answer or a program. */
    static boolean haveContent(Set<String> fields) {
        return fields.containsAll(List.of("input", "output")) || fields.containsAll(List.of("language", "source"));
    }

    /** Refuses a header under which every row would fail alike. */
    void check(boolean hasDefaultProblem) throws IOException {
        if (!haveContent(fields())) {
            throw new IOException("the header has only " + String.join(", ", fields()) + "; " + WANTED);
        } else if (!hasDefaultProblem && !fields().contains("problem")) {
            throw new IOException("the header has no column \"problem\"; add one, or use --problem");
        }
        for (Map.Entry<String, List<Integer>> field : columns.entrySet()) {
            List<Integer> places = field.getValue();
            if (places.size() > 1) {
                throw new IOException("columns " + (places.get(0) + 1) + " and " + (places.get(1) + 1) + " both mean \""
                        + field.getKey() + "\"; rename one");
            }
        }
    }

    /** Returns the cells of a row by their fields. A short row lacks its last fields. */
    Map<String, String> byField(List<String> cells) {
        Map<String, String> values = new LinkedHashMap<>();
        columns.forEach((field, places) -> {
            if (places.get(0) < cells.size()) {
                values.put(field, cells.get(places.get(0)));
            }
        });
        return values;
    }

    Set<String> fields() {
        return columns.keySet();
    }

    /** Returns the fields whose column is known by a likely heading alone. */
    Set<String> likelyFields() {
        return likely;
    }

    /** Returns the headings of the columns that are not read. */
    List<String> ignored() {
        Set<Integer> read = columns.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        return IntStream.range(0, headings.size())
                .filter(column -> !read.contains(column))
                .mapToObj(column -> RowItems.trim(headings.get(column)))
                .filter(heading -> !heading.isEmpty())
                .toList();
    }

    /** Tells whether an object of JSON can have this field. */
    static boolean isField(String name) {
        return !name.contains(".")
                && (name.equals(FIELD_BY_HEADING.get(PathNames.key(name))) || name.equals("priority"));
    }

    List<String> headings() {
        return headings;
    }

    char separator() {
        return separator;
    }

    boolean stripsBlanks() {
        return stripsBlanks;
    }
}
