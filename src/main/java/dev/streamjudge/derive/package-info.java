/** Makes tests by running a testlib validator backwards. It knows nothing of files, compilers or sandboxes. */
@NullMarked
package dev.streamjudge.derive;

import org.jspecify.annotations.NullMarked;
