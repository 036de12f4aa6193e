/** Plans: what each place of a validator is to draw. */
@NullMarked
package dev.streamjudge.derive.plan;

import org.jspecify.annotations.NullMarked;
