/** Runs a compiled program on tests, and turns what was measured into verdict codes. */
@NullMarked
package dev.streamjudge.runner;

import org.jspecify.annotations.NullMarked;
