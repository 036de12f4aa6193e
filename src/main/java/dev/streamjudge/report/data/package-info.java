/** JSON Lines, CSV and the gradebook, for programs and spreadsheets. */
@NullMarked
package dev.streamjudge.report.data;

import org.jspecify.annotations.NullMarked;
