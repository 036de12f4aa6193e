/**
 * The judge on Kafka Streams. Start at {@code topology.Topologies}.
 *
 * <p>{@code docs/architecture.md} says what each sub-package is for, and which others it may use.
 */
@NullMarked
package dev.streamjudge.stream;

import org.jspecify.annotations.NullMarked;
