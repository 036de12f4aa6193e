/** Rows, each a submission with its outcome, and what all reports share. Each medium has a sub-package. */
@NullMarked
package dev.streamjudge.report;

import org.jspecify.annotations.NullMarked;
