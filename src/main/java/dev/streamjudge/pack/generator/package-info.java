/** Reads generator folders: a reference solution and the programs that make its inputs. */
@NullMarked
package dev.streamjudge.pack.generator;

import org.jspecify.annotations.NullMarked;
