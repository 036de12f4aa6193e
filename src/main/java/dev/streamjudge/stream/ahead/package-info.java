/** Grading the programs that wait behind a busy thread, in the slots that other threads leave free. */
@NullMarked
package dev.streamjudge.stream.ahead;

import org.jspecify.annotations.NullMarked;
