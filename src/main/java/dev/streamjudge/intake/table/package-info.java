/** Reads tables of submissions: JSON, JSON Lines, CSV, TSV and xlsx. */
@NullMarked
package dev.streamjudge.intake.table;

import org.jspecify.annotations.NullMarked;
