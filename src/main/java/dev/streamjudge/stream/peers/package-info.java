/** Noticing graders of one cluster that would give different verdicts. */
@NullMarked
package dev.streamjudge.stream.peers;

import org.jspecify.annotations.NullMarked;
