/** The entry class for applications that grade submissions, or run the lanes, in their own process. */
@NullMarked
package dev.streamjudge;

import org.jspecify.annotations.NullMarked;
