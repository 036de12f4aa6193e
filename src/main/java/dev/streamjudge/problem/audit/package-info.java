/** What {@code problems check} asks of a problem, and what it reports. */
@NullMarked
package dev.streamjudge.problem.audit;

import org.jspecify.annotations.NullMarked;
