/**
 * The judge on Kafka Streams. Start at {@code topology.Topologies}.
 *
 * <p>Each sub-package uses only those before it: {@code topology}, {@code cluster}, {@code client}, {@code lane}.
 */
@NullMarked
package dev.streamjudge.stream;

import org.jspecify.annotations.NullMarked;
