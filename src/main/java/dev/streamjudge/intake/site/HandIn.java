package dev.streamjudge.intake.site;

import dev.streamjudge.course.SiteMark;

/**
 * A path of a download, taken apart.
 *
 * @param around the folders before the site's part of the path, which may name a problem
 * @param own the path as the student had it
 */
public record HandIn(SiteMark mark, String around, String own) {}
