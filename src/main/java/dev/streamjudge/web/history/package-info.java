/** Searching all verdicts. */
@NullMarked
package dev.streamjudge.web.history;

import org.jspecify.annotations.NullMarked;
