/** Problems that are nothing but inputs and answers, and perhaps a checker. */
@NullMarked
package dev.streamjudge.pack.plain;

import org.jspecify.annotations.NullMarked;
