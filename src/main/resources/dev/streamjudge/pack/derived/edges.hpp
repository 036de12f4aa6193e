// Chooses both ends of an edge. The first edges span all vertices, and none is a loop or a repeat while others are left.
namespace sj_reversed {

struct Edge {
    Number from;
    Number to;
};

static Edge spanningEdge(Place& place, Number child) {
    switch (place.rules.graph) {
        case Graph::PATH: return {child - 1, child};
        case Graph::STAR: return {0, child};
        case Graph::DEEP_TREE: return {place.chance.in({std::max(0LL, child - 3), child - 1}), child};
        case Graph::BINARY_TREE: return {(child - 1) / 2, child};
        default: return {place.chance.in({0, child - 1}), child};
    }
}

static bool claim(Run& run, Edge edge) {
    return edge.from != edge.to
            && run.used.insert(mixed(std::min(edge.from, edge.to)) + std::max(edge.from, edge.to)).second;
}

// The shortest edges that are left keep a path long, and fill a dense graph without searching.
static Edge shortestFreeEdge(Run& run, Number vertices) {
    for (; run.distance < vertices; run.distance++, run.cursor = 0) {
        while (static_cast<Number>(run.cursor) + run.distance < vertices) {
            Number from = run.cursor++;
            if (claim(run, {from, from + run.distance})) {
                return {from, from + run.distance};
            }
        }
    }
    return {0, 0};
}

static Edge furtherEdge(Place& place, Number vertices) {
    Graph graph = place.rules.graph;
    bool atRandom = graph != Graph::PATH && graph != Graph::BACKWARD_PATH;
    Edge edge = {0, 0};
    for (int tries = 0; tries < 4 && place.run.distance < vertices && atRandom; tries++) {
        edge = {place.chance.in({0, vertices - 1}), place.chance.in({0, vertices - 1})};
        if (claim(place.run, edge)) {
            bool mayPointBack = graph == Graph::TANGLE || graph == Graph::SCATTERED;
            return mayPointBack || edge.from < edge.to ? edge : Edge{edge.to, edge.from};
        }
    }
    edge = shortestFreeEdge(place.run, vertices);
    if (edge.from == edge.to && vertices > 1) {
        // A directed graph has room for each edge's opposite too.
        Number nth = place.run.depth++ % (vertices * (vertices - 1) / 2);
        for (edge.from = 1; nth >= edge.from; edge.from++) {
            nth -= edge.from;
        }
        edge.to = nth;
    }
    return edge;
}

static Edge nextEdge(Place& place, Number vertices) {
    Number child = place.run.index + 1;
    if (child >= vertices || place.rules.graph == Graph::SCATTERED) {
        return furtherEdge(place, vertices);
    }
    Edge edge = place.rules.graph == Graph::BACKWARD_PATH ? Edge{vertices - child - 1, vertices - child}
                                                          : spanningEdge(place, child);
    if (place.run.total >= vertices) {
        claim(place.run, edge);
    }
    return edge;
}

// Returns the first end, and promises the other to the place that reads it.
static Number firstEnd(Place& place, Number firstVertex) {
    Place& other = *place.rules.otherEnd;
    Edge edge = nextEdge(place, std::max(1LL, place.rules.lastVertex.value() - firstVertex + 1));
    for (Tie tie : other.rules.ties) {
        bool rises = tie.order == Order::ABOVE || tie.order == Order::AT_LEAST;
        bool falls = tie.order == Order::BELOW || tie.order == Order::AT_MOST;
        if (tie.other == &place && (edge.from < edge.to ? falls : rises)) {
            std::swap(edge.from, edge.to);
        }
    }
    other.promised = firstVertex + edge.to;
    return firstVertex + edge.from;
}

}  // namespace sj_reversed
