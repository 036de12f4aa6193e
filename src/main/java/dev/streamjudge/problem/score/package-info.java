/** How the results of tests add up to a score. */
@NullMarked
package dev.streamjudge.problem.score;

import org.jspecify.annotations.NullMarked;
