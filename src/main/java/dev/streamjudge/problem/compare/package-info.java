/** Compares an output with the right one. */
@NullMarked
package dev.streamjudge.problem.compare;

import org.jspecify.annotations.NullMarked;
