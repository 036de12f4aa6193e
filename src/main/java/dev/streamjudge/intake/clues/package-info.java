/** Tells which problem a source file solves, from its path, its text and the README beside it. */
@NullMarked
package dev.streamjudge.intake.clues;

import org.jspecify.annotations.NullMarked;
