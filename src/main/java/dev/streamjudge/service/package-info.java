/** Puts together what {@code serve} runs: the lanes, the view of their outcomes, and the HTTP server. */
@NullMarked
package dev.streamjudge.service;

import org.jspecify.annotations.NullMarked;
