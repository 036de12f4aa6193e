package dev.streamjudge.stream.audit;

import dev.streamjudge.io.DurableFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;

/**
 * What a data folder remembers for its next recovery, as a file with one range of offsets a line.
 *
 * @param ends where the partitions ended at a moment when nothing waited; a recovery need not read what came before
 * @param skipped a copy of the {@link Skips}, whose own log can be torn like any other
 * @param unexplained submissions that a release without such notes left with no outcome, perhaps on purpose
 */
record Checkpoint(Path file, Map<TopicPartition, Long> ends, OffsetRanges skipped, OffsetRanges unexplained) {
    private static final String DONE = "done ";
    private static final String SKIPPED = "skipped ";
    private static final String UNEXPLAINED = "unexplained ";

    /** Returns an empty one if there is no such file. */
    static Checkpoint read(Path file) throws IOException {
        Checkpoint checkpoint = new Checkpoint(file, new HashMap<>(), new OffsetRanges(), new OffsetRanges());
        List<String> lines = Files.exists(file) ? Files.readAllLines(file, StandardCharsets.ISO_8859_1) : List.of();
        rangesIn(lines, DONE).forEach(range -> checkpoint.ends.put(range.partition(), range.end()));
        rangesIn(lines, SKIPPED).forEach(checkpoint.skipped::add);
        rangesIn(lines, UNEXPLAINED).forEach(checkpoint.unexplained::add);
        return checkpoint;
    }

    private static List<OffsetSpan> rangesIn(List<String> lines, String kind) {
        return lines.stream()
                .filter(line -> line.startsWith(kind))
                .flatMap(line -> OffsetSpan.parse(line.substring(kind.length())).stream())
                .toList();
    }

    void write() throws IOException {
        StringBuilder text = new StringBuilder();
        skipped.toList().forEach(range -> append(text, SKIPPED, range));
        unexplained.toList().forEach(range -> append(text, UNEXPLAINED, range));
        ends.forEach((partition, end) -> append(text, DONE, new OffsetSpan(partition, 0, end)));
        DurableFiles.write(file, text.toString());
    }

    private static void append(StringBuilder text, String kind, OffsetSpan range) {
        text.append(kind).append(range.text()).append('\n');
    }
}
