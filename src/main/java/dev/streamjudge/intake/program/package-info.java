/** Finds the files that together are one program. */
@NullMarked
package dev.streamjudge.intake.program;

import org.jspecify.annotations.NullMarked;
