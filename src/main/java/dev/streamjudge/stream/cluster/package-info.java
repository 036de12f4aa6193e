/** Connects to a cluster, creates and checks its topics, and asks it about offsets and groups. */
@NullMarked
package dev.streamjudge.stream.cluster;

import org.jspecify.annotations.NullMarked;
