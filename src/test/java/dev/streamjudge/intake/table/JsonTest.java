package dev.streamjudge.intake.table;

import static dev.streamjudge.intake.Fixtures.idsAndFaults;
import static dev.streamjudge.intake.Fixtures.readStdin;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Submission;
import dev.streamjudge.intake.Fixtures;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.io.TextDecoder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    private static String row(String id) {
        return "{\"id\":\"" + id + "\",\"problem\":9081,\"input\":\"}\\\"\",\"metadata\":[{}],\"output\":\"\\\\\"}";
    }

    private static String pretty(String id) {
        return "{\n  \"id\": \"" + id + "\",\n  \"problem\": 1,\n  \"input\": \"\",\n  \"output\": \"\"\n}";
    }

    @Property(tries = 100, seed = "1")
    void everyLayoutGivesTheSameRecords(
            @ForAll @Size(max = 4)
                    List<@StringLength(max = 8) @Chars({'{', '}', '[', ']', '"', '\\', ',', '\n', '가', ' '}) String>
                            texts)
            throws IOException {
        ObjectMapper json = new ObjectMapper();
        List<Map<String, Object>> rows = texts.stream()
                .map(text -> Map.<String, Object>of(
                        "problem", "1", "input", text, "output", text, "metadata", List.of(Map.of(), Map.of(text, 1))))
                .toList();
        StringBuilder lines = new StringBuilder();
        StringBuilder objects = new StringBuilder();
        for (Object row : rows) {
            lines.append(json.writeValueAsString(row)).append('\n');
            objects.append(json.writerWithDefaultPrettyPrinter().writeValueAsString(row));
        }
        String indented = json.writerWithDefaultPrettyPrinter().writeValueAsString(rows);
        String unindented = indented.replace(", {", ",\n{").replaceAll("\n +", "\n");
        for (Object layout : List.of(lines, objects, json.writeValueAsString(rows), indented, unindented)) {
            assertThat(readStdin(layout.toString()))
                    .map(item -> ((Submission.Answer) Fixtures.submission(item).content()).input())
                    .isEqualTo(texts);
        }
    }

    @Property(tries = 500, seed = "1")
    void noJunkTakesTheLinesBelowItAlong(
            @ForAll @StringLength(max = 12) @Chars({'{', '}', '[', ']', '"', '\\', ',', ':', '1', '\n', ' ', '\uFEFF'})
                    String junk)
            throws IOException {
        assertThat(idsAndFaults(readStdin(row("a") + "\n" + junk + "\n" + row("b") + "\n" + row("c"))))
                .containsSubsequence("a", "b", "c");
    }

    @Test
    void aLineCutAnywhereCostsOnlyItself() throws IOException {
        for (int length = 1; length < row("x").length(); length++) {
            String text = row("a") + "\n" + row("x").substring(0, length) + "\n" + row("b") + "\n";
            assertThat(idsAndFaults(readStdin(text))).as(text).containsExactly("a", "!stdin:2", "b");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"junk", "[INFO] done", "[1, 2]", "[", "null", "}", "]", ",", "{}", "{'id': 1}", "{} x", "\"a"})
    void aStrayLineCostsOnlyItself(String line) throws IOException {
        assertThat(idsAndFaults(readStdin(row("a") + "\n" + line + "\n" + row("b"))))
                .containsExactly("a", "!stdin:2", "b");
    }

    @Test
    void aBrokenObjectOfSeveralLinesSaysThatTheRestWasNotRead() throws IOException {
        String unclosed = pretty("x").replace("}", "");
        for (String text : List.of(
                "[" + unclosed + ",\n" + pretty("b") + ", 7, " + row("c") + "]", pretty("x\ny") + "\n" + pretty("b"))) {
            List<Item> items = readStdin(text);
            assertThat(idsAndFaults(items)).containsExactly("!stdin:1");
            assertThat(Fixtures.outcome(items.get(0))).endsWith("the rest of the file was not read");
        }
    }

    @Test
    void anElementThatIsNoSubmissionCostsOnlyItself() throws IOException {
        assertThat(idsAndFaults(readStdin("[" + pretty("b") + ", 7,\nnull,\n\"]\",\n[{}],\n{}," + row("c") + ",1.5]")))
                .containsExactly("b", "!stdin:6", "!stdin:7", "!stdin:8", "!stdin:9", "!stdin:10", "c", "!stdin:10");
    }

    @Test
    void layoutsMayFollowEachOther() throws IOException {
        assertThat(idsAndFaults(readStdin("[INFO]\n" + row("a") + "\n" + pretty("b") + "\n[" + row("c") + "]")))
                .containsExactly("!stdin:1", "a", "b", "c");
    }

    @Test
    void anArrayThatIsCutShortIsReported() throws IOException {
        assertThat(readStdin("[" + row("a") + ",\n"))
                .map(Fixtures::outcome)
                .containsExactly("9081", "stdin:2: the array is never closed, so the text was probably cut short");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void missingIdsNameTheLine(String lineEnd) throws IOException {
        String text = String.join(lineEnd, "", row(""), "  ", row("") + row(""), "");
        assertThat(readStdin(text)).map(Fixtures::id).containsExactly("stdin:2", "stdin:4", "stdin:4#2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsUnicodeWithAndWithoutMarks(String charset) throws IOException {
        for (String mark : List.of("", "\uFEFF")) {
            String text = mark + row("똠😀") + "\r\n" + mark + row("b") + "\r\n";
            assertThat(idsAndFaults(readStdin(text.getBytes(Charset.forName(charset)))))
                    .containsExactly("똠😀", "b");
        }
    }

    @Test
    void aRecordInAnotherEncodingIsRejectedAlone() throws IOException {
        String bytes = new String(row("똠방").getBytes(TextDecoder.CP949), ISO_8859_1) + "\n" + row("é") + "\n"
                + new String(row("김").getBytes(UTF_8), ISO_8859_1);
        List<Item> items = readStdin(bytes.getBytes(ISO_8859_1));
        assertThat(idsAndFaults(items)).containsExactly("!stdin:1", "!stdin:2", "김");
        assertThat(Fixtures.outcome(items.get(1))).contains("not valid in the table's encoding", "--encoding");
    }

    @Test
    void anArrayEndsAtAnElementFarPastTheLimit() throws IOException {
        String large = "{\"input\":\"" + "{1},".repeat(EventLimits.EVENT_BYTES / 3) + "\"}";
        List<Item> items = readStdin("[" + row("a") + ",\n" + large + "," + row("b") + "]");
        assertThat(idsAndFaults(items)).containsExactly("a", "!stdin:2");
        assertThat(Fixtures.outcome(items.get(1))).contains("too large").endsWith("the rest of the file was not read");
    }

    @Test
    void aLineFarPastTheLimitCostsOnlyItself() throws IOException {
        List<Item> items = readStdin("{\"input\":\"" + "x".repeat(20_000_000) + "\"}\n" + row("b"));
        assertThat(idsAndFaults(items)).containsExactly("!stdin:1", "b");
        assertThat(Fixtures.outcome(items.get(0))).contains("too large: 20,000,012 bytes");
    }

    @Test
    void aRecordPastTheLimitIsPassedOver() throws IOException {
        String large = "{\"id\":\"big\",\"input\":\"" + "x".repeat(EventLimits.EVENT_BYTES) + "\"}";
        List<Item> items = readStdin(large + "\n" + row("b"));
        assertThat(items).map(Fixtures::id).containsExactly("big", "b");
        assertThat(Fixtures.outcome(items.get(0))).startsWith("stdin:1: the submission is too large: 8,388,631 bytes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void anOpenPipeGivesItsRecordsAtOnce(String charset) throws IOException {
        InputStream silence = new InputStream() {
            @Override
            public int read() {
                throw new AssertionError("waited for more");
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                return read();
            }
        };
        for (String text :
                List.of(row("a"), row("a") + "\n", "[" + pretty("a"), "id,problem,input,output\na,1,2,3\r\n")) {
            InputStream sent = new ByteArrayInputStream(text.getBytes(Charset.forName(charset)));
            try (Items items = Fixtures.openStdin(new SequenceInputStream(sent, silence))) {
                assertThat(Fixtures.submission(items.next()).id()).isEqualTo("a");
                assertThat(items.estimatedCount()).isEmpty();
            }
        }
    }
}
