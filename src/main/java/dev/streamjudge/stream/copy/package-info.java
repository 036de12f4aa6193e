/** Copying a history to other topics. */
@NullMarked
package dev.streamjudge.stream.copy;

import org.jspecify.annotations.NullMarked;
