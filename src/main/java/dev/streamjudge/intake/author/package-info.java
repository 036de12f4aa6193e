/** Tells who wrote a source file, from its path. */
@NullMarked
package dev.streamjudge.intake.author;

import org.jspecify.annotations.NullMarked;
