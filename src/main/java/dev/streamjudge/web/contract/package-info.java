/** The descriptions of the events and the routes that machines can read. */
@NullMarked
package dev.streamjudge.web.contract;

import org.jspecify.annotations.NullMarked;
