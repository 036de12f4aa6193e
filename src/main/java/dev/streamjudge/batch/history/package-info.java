/** Which outcome of a submission counts, what stood before it, and bringing that back. */
@NullMarked
package dev.streamjudge.batch.history;

import org.jspecify.annotations.NullMarked;
