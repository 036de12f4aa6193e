/** Problems that are published to a cluster: writing them to their topic, and following it. */
@NullMarked
package dev.streamjudge.stream.publish;

import org.jspecify.annotations.NullMarked;
