package dev.streamjudge.stream.audit;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.common.TopicPartition;

/** The offsets of a partition from {@code from} up to, but not including, {@code end}. */
public record OffsetSpan(TopicPartition partition, long from, long end) {
    private static final Pattern TEXT = Pattern.compile("([^:]+):(\\d{1,9}):(\\d{1,18}):(\\d{1,18})");

    static Optional<OffsetSpan> parse(String text) {
        return Optional.of(TEXT.matcher(text))
                .filter(Matcher::matches)
                .map(parts -> new OffsetSpan(
                        new TopicPartition(parts.group(1), Integer.parseInt(parts.group(2))),
                        Long.parseLong(parts.group(3)),
                        Long.parseLong(parts.group(4))));
    }

    String text() {
        return partition.topic() + ":" + partition.partition() + ":" + from + ":" + end;
    }
}
