/** Plumbing that every layer shares: text, digests, files and their errors. */
@NullMarked
package dev.streamjudge.io;

import org.jspecify.annotations.NullMarked;
