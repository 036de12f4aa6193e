/** Puts a judge together from problems, languages and a sandbox. */
@NullMarked
package dev.streamjudge.setup;

import org.jspecify.annotations.NullMarked;
