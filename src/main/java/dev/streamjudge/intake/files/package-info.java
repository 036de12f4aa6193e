/** Lists folders and zips, and decodes the names and texts of their files. */
@NullMarked
package dev.streamjudge.intake.files;

import org.jspecify.annotations.NullMarked;
