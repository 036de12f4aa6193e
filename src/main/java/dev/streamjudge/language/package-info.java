/** The languages, read from {@code languages.yaml}, and the toolchains that compile and run their programs. */
@NullMarked
package dev.streamjudge.language;

import org.jspecify.annotations.NullMarked;
