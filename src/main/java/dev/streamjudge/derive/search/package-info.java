/** The searches for inputs that are valid, large and costly. They count steps, and never read a clock. */
@NullMarked
package dev.streamjudge.derive.search;

import org.jspecify.annotations.NullMarked;
