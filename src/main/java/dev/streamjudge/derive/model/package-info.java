/** What a problem's own inputs show of its format: sizes, lists, grids and habits. */
@NullMarked
package dev.streamjudge.derive.model;

import org.jspecify.annotations.NullMarked;
