/** Files, zips and text encodings, for every other package. */
@NullMarked
package dev.streamjudge.io;

import org.jspecify.annotations.NullMarked;
