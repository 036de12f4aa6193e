/** The kit for a problem that is written in Java. */
@NullMarked
package dev.streamjudge.problem.code;

import org.jspecify.annotations.NullMarked;
