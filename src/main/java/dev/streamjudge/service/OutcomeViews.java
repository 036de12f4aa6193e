package dev.streamjudge.service;

import dev.streamjudge.history.HistoryIndex;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.stream.client.OutcomeCursor;
import dev.streamjudge.stream.client.OutcomeFeed;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.web.VerdictView;
import dev.streamjudge.web.history.History;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What this process keeps of the outcomes: the recent ones in memory, and all of them in the index. */
record OutcomeViews(VerdictView view, OutcomeFeed feed, HistoryIndex index, Indexer indexer, Judge judge)
        implements History {
    static OutcomeViews start(Cluster cluster, Path indexFile, Judge judge, Resources resources) throws IOException {
        HistoryIndex index = new HistoryIndex(indexFile);
        Indexer indexer = resources.add(() -> new Indexer(cluster, index));
        OutcomeCursor indexed = indexer.awaitOpening();
        VerdictView view = new VerdictView();
        OutcomeFeed feed = cluster.insist(() -> new OutcomeFeed(cluster, VerdictView.CAPACITY, indexed, view::add));
        resources.add(() -> feed);
        return new OutcomeViews(view, feed, index, indexer, judge);
    }

    @Override
    public boolean isCurrent() {
        return indexer.reaches(feed.seen());
    }

    @Override
    public List<String> idsOf(String spelling) {
        return judge.problems().idsOf(spelling);
    }
}
