/** Reads ICPC problem packages, and DOMjudge's exports. */
@NullMarked
package dev.streamjudge.pack.icpc;

import org.jspecify.annotations.NullMarked;
