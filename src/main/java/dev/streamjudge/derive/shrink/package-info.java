/** Takes an input apart for the shrinker. */
@NullMarked
package dev.streamjudge.derive.shrink;

import org.jspecify.annotations.NullMarked;
