/** Chooses the report that goes to standard output. */
@NullMarked
package dev.streamjudge.report.format;

import org.jspecify.annotations.NullMarked;
