/** Compares submissions with their outcomes and repairs what was lost: on demand, and after a data folder's crash. */
@NullMarked
package dev.streamjudge.stream.audit;

import org.jspecify.annotations.NullMarked;
