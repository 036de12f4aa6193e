/** What a course site's download says of each file, as it travels with a submission. */
@NullMarked
package dev.streamjudge.course;

import org.jspecify.annotations.NullMarked;
