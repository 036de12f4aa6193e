/** Reads tables of submissions: JSON, JSON Lines, CSV and TSV. */
@NullMarked
package dev.streamjudge.intake.table;

import org.jspecify.annotations.NullMarked;
