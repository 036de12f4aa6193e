/** What a format of problem folders must provide, and what all formats share. */
@NullMarked
package dev.streamjudge.pack.format;

import org.jspecify.annotations.NullMarked;
