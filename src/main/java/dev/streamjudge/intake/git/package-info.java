/** Finds every version of every source file in a git repository. */
@NullMarked
package dev.streamjudge.intake.git;

import org.jspecify.annotations.NullMarked;
