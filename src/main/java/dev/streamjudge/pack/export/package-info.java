/** Writes a problem as an ICPC package. */
@NullMarked
package dev.streamjudge.pack.export;

import org.jspecify.annotations.NullMarked;
