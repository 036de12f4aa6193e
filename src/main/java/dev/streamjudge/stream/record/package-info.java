/** The records of the topics: their keys, headers and sizes. */
@NullMarked
package dev.streamjudge.stream.record;

import org.jspecify.annotations.NullMarked;
