/** Grids, mazes and words that several built-in problems use. */
@NullMarked
package dev.streamjudge.catalog.support;

import org.jspecify.annotations.NullMarked;
