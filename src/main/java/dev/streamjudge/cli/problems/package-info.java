/** The commands for problems. */
@NullMarked
package dev.streamjudge.cli.problems;

import org.jspecify.annotations.NullMarked;
