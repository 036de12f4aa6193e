/** Problems that come as a zip, in any format that can. */
@NullMarked
package dev.streamjudge.pack.zip;

import org.jspecify.annotations.NullMarked;
