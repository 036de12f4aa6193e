package dev.streamjudge.stream.audit;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;

/** A partition that has lost its last records: it ends before offsets that were read or given out as origins. */
public record TornLog(TopicPartition partition, long end, long used) {
    /** Finds them. The ends must have been asked for after the offsets in {@code used} were. */
    public static List<TornLog> among(Map<TopicPartition, Long> used, Map<TopicPartition, Long> ends) {
        return ends.entrySet().stream()
                .map(end -> new TornLog(end.getKey(), end.getValue(), used.getOrDefault(end.getKey(), 0L)))
                .filter(log -> log.end() < log.used())
                .sorted(Comparator.comparing(log -> log.partition().toString()))
                .toList();
    }

    public String describe() {
        return "the partition " + partition + " has lost its last records: it ends at offset " + end
                + ", but had been read up to " + used;
    }

    public String describeWithCure() {
        return describe() + "; run `streamjudge audit --repair` before anything more is submitted";
    }
}
