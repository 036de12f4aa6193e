/** Runs the lanes as Kafka Streams applications: their settings, their first offsets and their health. */
@NullMarked
package dev.streamjudge.stream.lane;

import org.jspecify.annotations.NullMarked;
