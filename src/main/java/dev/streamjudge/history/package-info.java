/** The index of all outcomes, in SQLite. It can always be made again from the topics. */
@NullMarked
package dev.streamjudge.history;

import org.jspecify.annotations.NullMarked;
