/** Posting outcomes to the operator's address. */
@NullMarked
package dev.streamjudge.stream.webhook;

import org.jspecify.annotations.NullMarked;
