/** Finds the problems in folders and zips. Each format has a package below this one. */
@NullMarked
package dev.streamjudge.pack;

import org.jspecify.annotations.NullMarked;
