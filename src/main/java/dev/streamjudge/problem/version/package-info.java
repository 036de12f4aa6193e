/** What a problem's {@code testsVersion} is made of. */
@NullMarked
package dev.streamjudge.problem.version;

import org.jspecify.annotations.NullMarked;
