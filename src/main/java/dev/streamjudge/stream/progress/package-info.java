/** How far submissions have come. It travels outside the lanes' transactions, and may be lost. */
@NullMarked
package dev.streamjudge.stream.progress;

import org.jspecify.annotations.NullMarked;
