/** Draws inputs from seeded choices, and shrinks a failing one by editing those choices. */
@NullMarked
package dev.streamjudge.problem.generate;

import org.jspecify.annotations.NullMarked;
