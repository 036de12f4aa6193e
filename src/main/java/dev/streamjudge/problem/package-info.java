/** What the judge needs of a problem, whatever its kind. */
@NullMarked
package dev.streamjudge.problem;

import org.jspecify.annotations.NullMarked;
