/** Full packages of Codeforces' Polygon. */
@NullMarked
package dev.streamjudge.pack.polygon;

import org.jspecify.annotations.NullMarked;
