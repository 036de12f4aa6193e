/** Running a validator in either direction, and what it reports. */
@NullMarked
package dev.streamjudge.derive.reading;

import org.jspecify.annotations.NullMarked;
