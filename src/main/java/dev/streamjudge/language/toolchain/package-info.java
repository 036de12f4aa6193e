/** The toolchains that need more than fixed commands, apart from those on the JVM. */
@NullMarked
package dev.streamjudge.language.toolchain;

import org.jspecify.annotations.NullMarked;
