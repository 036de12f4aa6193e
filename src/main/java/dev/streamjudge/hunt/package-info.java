/** Searching for an input that breaks one program, and keeping it as a test. */
@NullMarked
package dev.streamjudge.hunt;

import org.jspecify.annotations.NullMarked;
