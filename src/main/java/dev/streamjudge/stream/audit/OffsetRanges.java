package dev.streamjudge.stream.audit;

import dev.streamjudge.event.Origin;
import dev.streamjudge.stream.cluster.Offsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** A set of offsets that come in long runs. */
public final class OffsetRanges {
    private final Map<TopicPartition, NavigableMap<Long, Long>> endsByStart = new HashMap<>();
    private @Nullable Origin lastTaken;

    public void add(OffsetSpan range) {
        NavigableMap<Long, Long> ends = endsByStart.computeIfAbsent(range.partition(), absent -> new TreeMap<>());
        long from = range.from();
        long end = range.end();
        for (var touching = ends.floorEntry(end);
                touching != null && touching.getValue() >= from;
                touching = ends.floorEntry(end)) {
            from = Math.min(from, touching.getKey());
            end = Math.max(end, touching.getValue());
            ends.remove(touching.getKey());
        }
        ends.put(from, end);
    }

    /** Is shown every record of a scan. Neighbours that it takes share a range, even with markers between them. */
    public void offer(Origin origin, boolean take) {
        if (take) {
            long from = lastTaken != null && lastTaken.partition() == origin.partition()
                    ? lastTaken.offset()
                    : origin.offset();
            add(new OffsetSpan(Offsets.partitionOf(origin), from, origin.offset() + 1));
        }
        lastTaken = take ? origin : null;
    }

    public boolean contains(Origin origin) {
        NavigableMap<Long, Long> ends = endsByStart.get(Offsets.partitionOf(origin));
        Map.Entry<Long, Long> range = ends == null ? null : ends.floorEntry(origin.offset());
        return range != null && origin.offset() < range.getValue();
    }

    public List<OffsetSpan> toList() {
        List<OffsetSpan> ranges = new ArrayList<>();
        endsByStart.forEach(
                (partition, ends) -> ends.forEach((from, end) -> ranges.add(new OffsetSpan(partition, from, end))));
        return ranges;
    }
}
