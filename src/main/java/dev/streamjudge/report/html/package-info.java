/** The self-contained HTML report. */
@NullMarked
package dev.streamjudge.report.html;

import org.jspecify.annotations.NullMarked;
