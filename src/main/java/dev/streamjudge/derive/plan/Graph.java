package dev.streamjudge.derive.plan;

/** What a list of edges begins with. {@code edges.hpp} draws them, and has these in this order. */
public enum Graph {
    /** All edges lead to a higher vertex, so there is no directed cycle. */
    TREE,
    /** A tree, and further edges in either direction. */
    TANGLE,
    PATH,
    /** A path whose edges are listed from its far end. */
    BACKWARD_PATH,
    STAR,
    DEEP_TREE,
    BINARY_TREE,
    /** Edges at random, which need not connect anything. */
    SCATTERED
}
