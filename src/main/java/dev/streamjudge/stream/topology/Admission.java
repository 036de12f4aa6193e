package dev.streamjudge.stream.topology;

import dev.streamjudge.event.Origin;
import dev.streamjudge.stream.record.SubmitterHeaders;
import dev.streamjudge.stream.record.WorkRecord;
import org.apache.kafka.streams.processor.api.Record;

/** The fast lane admits submissions in two sub-topologies, which cannot share their steps. */
enum Admission {
    /** From the submissions topic. */
    FIRST(""),
    /** From the results topic, where a repair puts those whose outcome was lost. */
    AGAIN("-again");

    private final String suffix;

    Admission(String suffix) {
        this.suffix = suffix;
    }

    /** Names its own copy of a step. */
    String step(String name) {
        return name + suffix;
    }

    /** Returns the origin of the submission that was read at this place. */
    Origin originOf(Record<byte[], byte[]> record, Origin place) {
        return this == FIRST ? place : WorkRecord.originIn(record.headers()).orElseThrow();
    }

    SubmitterHeaders headersOf(Record<byte[], byte[]> record) {
        return this == FIRST
                ? SubmitterHeaders.submitted(record.headers())
                : SubmitterHeaders.passedOn(record.headers());
    }
}
