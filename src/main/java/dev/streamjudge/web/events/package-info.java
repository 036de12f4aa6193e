/** Pushing outcomes as server-sent events. */
@NullMarked
package dev.streamjudge.web.events;

import org.jspecify.annotations.NullMarked;
