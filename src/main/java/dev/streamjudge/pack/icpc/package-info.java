/** Reads and writes ICPC problem packages. */
@NullMarked
package dev.streamjudge.pack.icpc;

import org.jspecify.annotations.NullMarked;
