/** Tables, explanations and the progress bar, for people at a terminal. */
@NullMarked
package dev.streamjudge.report.terminal;

import org.jspecify.annotations.NullMarked;
