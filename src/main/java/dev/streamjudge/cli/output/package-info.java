/** What commands print, and how they end. */
@NullMarked
package dev.streamjudge.cli.output;

import org.jspecify.annotations.NullMarked;
