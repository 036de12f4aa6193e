/** Finds a problem's statement among its files. */
@NullMarked
package dev.streamjudge.pack.statement;

import org.jspecify.annotations.NullMarked;
