/** Builds and runs a problem's own programs: solutions, generators, validators and checkers. */
@NullMarked
package dev.streamjudge.pack.program;

import org.jspecify.annotations.NullMarked;
