package dev.streamjudge.stream.client;

import dev.streamjudge.event.Origin;
import dev.streamjudge.stream.cluster.Offsets;
import dev.streamjudge.stream.topology.Topics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.common.TopicPartition;

/** A place in the outcomes: the next offset of each partition of the verdicts and the rejections. */
public final class OutcomeCursor {
    private static final int RADIX = 36;
    private static final Pattern TEXT = Pattern.compile("[0-9a-z]{1,12}(\\.[0-9a-z]{1,12})*+");

    private final Map<TopicPartition, Long> next = new ConcurrentHashMap<>();

    /** Makes the one before all outcomes. */
    public OutcomeCursor() {}

    OutcomeCursor(Map<TopicPartition, Long> next) {
        this.next.putAll(next);
    }

    /** Reads what {@link #text} has written. {@code 0} is the beginning. */
    public static Optional<OutcomeCursor> parse(String text, Topics topics) {
        OutcomeCursor cursor = new OutcomeCursor();
        List<String> names = topics.outcomes();
        String[] parts = text.split("-", names.size());
        for (int topic = 0; topic < parts.length; topic++) {
            if (!TEXT.matcher(parts[topic]).matches()) {
                return Optional.empty();
            }
            String[] offsets = parts[topic].split("\\.", -1);
            for (int partition = 0; partition < offsets.length; partition++) {
                cursor.next.put(
                        new TopicPartition(names.get(topic), partition), Long.parseLong(offsets[partition], RADIX));
            }
        }
        return parts.length == names.size() || text.equals("0") ? Optional.of(cursor) : Optional.empty();
    }

    public String text(Topics topics) {
        StringJoiner text = new StringJoiner("-");
        for (String topic : topics.outcomes()) {
            int last = next.keySet().stream()
                    .filter(partition -> partition.topic().equals(topic))
                    .mapToInt(TopicPartition::partition)
                    .max()
                    .orElse(0);
            text.add(IntStream.rangeClosed(0, last)
                    .mapToObj(partition -> Long.toString(offsetIn(new TopicPartition(topic, partition)), RADIX))
                    .collect(Collectors.joining(".")));
        }
        return text.toString();
    }

    /** Moves past the record at this place, unless it is past that already. */
    public void pass(Origin place) {
        next.merge(Offsets.partitionOf(place), place.offset() + 1, Math::max);
    }

    /** Moves on to another wherever that is ahead. */
    public void advanceTo(OutcomeCursor other) {
        other.next.forEach((partition, offset) -> next.merge(partition, offset, Math::max));
    }

    /** Counts the offsets by which this is ahead of another, in the partitions where it is. */
    public long leadOver(OutcomeCursor other) {
        return next.entrySet().stream()
                .mapToLong(own -> Math.max(0, own.getValue() - other.offsetIn(own.getKey())))
                .sum();
    }

    public OutcomeCursor copy() {
        return new OutcomeCursor(next);
    }

    /** Returns the place about so many offsets earlier, shared evenly among the partitions. */
    public OutcomeCursor back(long count) {
        var shortestFirst = new ArrayList<>(next.entrySet());
        shortestFirst.sort(Map.Entry.comparingByValue());
        OutcomeCursor earlier = new OutcomeCursor();
        long left = count;
        for (int i = 0; i < shortestFirst.size(); i++) {
            long end = shortestFirst.get(i).getValue();
            long share = Math.min(end, left / (shortestFirst.size() - i));
            earlier.next.put(shortestFirst.get(i).getKey(), end - share);
            left -= share;
        }
        return earlier;
    }

    long offsetIn(TopicPartition partition) {
        return next.getOrDefault(partition, 0L);
    }
}
