package dev.streamjudge.history;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.web.history.History;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** A real index in a temporary folder, which a test fills by hand. */
public final class TestHistory implements History, AutoCloseable {
    public volatile boolean current = true;

    private final Path folder;
    private final HistoryIndex index;
    private final IndexWriter writer;
    private long records;

    public TestHistory() {
        try {
            folder = Files.createTempDirectory("index");
            index = new HistoryIndex(folder.resolve("a file?%.sqlite"));
            writer = index.openWriter();
        } catch (IOException | SQLException e) {
            throw new AssertionError(e);
        }
    }

    public void add(Outcome outcome) {
        add(outcome, 0);
    }

    public synchronized void add(Outcome outcome, int partition) {
        Origin place = new Origin(outcome instanceof Verdict ? "verdicts" : "rejections", partition, records++);
        try {
            writer.add(List.of(new LoggedOutcome(place, records, OutcomeJson.write(outcome), outcome)));
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public HistoryIndex index() {
        return index;
    }

    @Override
    public boolean isCurrent() {
        return current;
    }

    @Override
    public List<String> idsOf(String spelling) {
        return List.of(ProblemIds.normalize(spelling));
    }

    @Override
    public void close() {
        try {
            writer.close();
            FileUtils.deleteDirectory(folder.toFile());
        } catch (IOException | SQLException e) {
            throw new AssertionError(e);
        }
    }
}
