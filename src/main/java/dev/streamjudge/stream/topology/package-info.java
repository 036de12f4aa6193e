/** The topologies that grade, their topics, and the list of lanes. Nothing here connects to a broker. */
@NullMarked
package dev.streamjudge.stream.topology;

import org.jspecify.annotations.NullMarked;
