/** What a teacher hands back: points in a course site's own export, and which work was late. */
@NullMarked
package dev.streamjudge.report.course;

import org.jspecify.annotations.NullMarked;
