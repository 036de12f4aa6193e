package dev.streamjudge.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

class JsonRecordsPropertyTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    enum Layout {
        LINES("", "\n", "\n"),
        WINDOWS_LINES("\uFEFF", "\r\n", ""),
        JOINED_FILES("\uFEFF", "\n\uFEFF", "\n"),
        // What curl -d makes of a file.
        WITHOUT_BREAKS("", "", ""),
        ARRAY("[", ",", "]"),
        SPACED_ARRAY("\uFEFF [\r\n\t", " ,\r\n\t", "\r\n]\r\n");

        private final String start;
        private final String between;
        private final String end;

        Layout(String start, String between, String end) {
            this.start = start;
            this.between = between;
            this.end = end;
        }
    }

    @Property(tries = 300, seed = "1")
    void findsTheObjectsWhereverTheChunksEnd(
            @ForAll @Size(max = 5)
                    List<@StringLength(max = 8) @Chars({'{', '}', '[', ']', '"', '\\', ',', '\n', '한'}) String> texts,
            @ForAll Layout layout,
            @ForAll boolean pretty,
            @ForAll @IntRange(min = 1, max = 60) int chunk) {
        List<String> objects = texts.stream()
                .map(text -> JSON.<JsonNode>valueToTree(Map.of(text, List.of(Map.of("a", text)))))
                .map(node -> pretty ? node.toPrettyString() : node.toString())
                .toList();
        byte[] body = (layout.start + String.join(layout.between, objects) + layout.end).getBytes(UTF_8);
        List<String> found = new ArrayList<>();
        JsonRecords records = new JsonRecords(1 << 20, false);

        for (int at = 0; at < body.length; at += chunk) {
            records.feed(ByteBuffer.wrap(body, at, Math.min(chunk, body.length - at)));
            drain(records, found);
        }
        records.end();
        drain(records, found);

        assertThat(found).isEqualTo(objects);
        assertThat(records.isInArray()).isFalse();
    }

    private static void drain(JsonRecords records, List<String> found) {
        for (JsonRecords.RawRecord record = records.next(); record != null; record = records.next()) {
            assertThat(record.isLast()).isFalse();
            found.add(new String(record.json(), UTF_8));
        }
    }
}
