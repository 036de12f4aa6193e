/** Reads a problem's files, and keeps what is prepared from them. */
@NullMarked
package dev.streamjudge.pack.files;

import org.jspecify.annotations.NullMarked;
