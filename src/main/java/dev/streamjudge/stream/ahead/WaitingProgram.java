package dev.streamjudge.stream.ahead;

import dev.streamjudge.event.Origin;
import org.apache.kafka.streams.processor.api.Record;

/**
 * A record of a work topic that its lane has not come to.
 *
 * @param place where it is on that topic
 */
record WaitingProgram(Record<byte[], byte[]> record, Origin place) {}
