/** The groups of options that commands share. Each checks its values, and turns them into what a job needs. */
@NullMarked
package dev.streamjudge.cli.options;

import org.jspecify.annotations.NullMarked;
