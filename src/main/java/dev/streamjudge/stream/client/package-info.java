/** Produces submissions and replayed verdicts, and reads topics, outside of Kafka Streams. */
@NullMarked
package dev.streamjudge.stream.client;

import org.jspecify.annotations.NullMarked;
