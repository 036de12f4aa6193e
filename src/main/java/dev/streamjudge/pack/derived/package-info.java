/** Derives a folder problem's tests: builds its validator and its reference for that job, runs them, and keeps the result. */
@NullMarked
package dev.streamjudge.pack.derived;

import org.jspecify.annotations.NullMarked;
