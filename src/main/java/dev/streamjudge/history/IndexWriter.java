package dev.streamjudge.history;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Verdict;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps, for each submission, the outcome that counts. For one thread. */
public final class IndexWriter implements AutoCloseable {
    private static final int REJECTION = 0;
    private static final int FIRST_VERDICT = 1;
    private static final int REPLAYED_VERDICT = 2;

    /** Records of one partition come in their order. Between partitions only their times tell. */
    private static final String ADD = """
            INSERT INTO outcome VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (origin) DO UPDATE SET arrived = min(arrived, excluded.arrived),
                (id, author, problem, verdict, judged, rank, log, json) = (excluded.id, excluded.author,
                    excluded.problem, excluded.verdict, excluded.judged, excluded.rank, excluded.log, excluded.json)
            WHERE excluded.rank > rank OR (excluded.rank = rank AND (excluded.log = log OR excluded.judged >= judged))""";

    private final Connection connection;

    IndexWriter(Connection connection) {
        this.connection = connection;
    }

    public List<Bookmark> bookmarks() throws SQLException {
        List<Bookmark> bookmarks = new ArrayList<>();
        try (PreparedStatement query = connection.prepareStatement("SELECT topic, log, last, checksum FROM bookmark");
                ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                bookmarks.add(
                        new Bookmark(new Origin(rows.getString(1), rows.getInt(2), rows.getLong(3)), rows.getLong(4)));
            }
        }
        connection.commit();
        return bookmarks;
    }

    /** Takes in records together with their bookmarks, so that a crash loses both or neither. */
    public void add(List<LoggedOutcome> records) throws SQLException {
        Map<Origin, LoggedOutcome> lastOfPartition = new HashMap<>();
        try (PreparedStatement add = connection.prepareStatement(ADD);
                PreparedStatement mark = connection.prepareStatement("REPLACE INTO bookmark VALUES (?, ?, ?, ?)")) {
            for (LoggedOutcome record : records) {
                lastOfPartition.put(
                        new Origin(record.place().topic(), record.place().partition(), 0), record);
                Outcome outcome = record.outcome();
                if (outcome != null && OriginKey.fits(outcome.origin())) {
                    run(add, rowOf(record, outcome));
                }
            }
            for (LoggedOutcome last : lastOfPartition.values()) {
                Origin place = last.place();
                run(
                        mark,
                        List.of(
                                place.topic(),
                                place.partition(),
                                place.offset(),
                                Bookmark.of(place, last.json()).checksum()));
            }
        }
        connection.commit();
    }

    /** A row without a verdict code is in no list. That is so for a rejection, and for a run on a custom input. */
    private static List<? extends @Nullable Object> rowOf(LoggedOutcome record, Outcome outcome) {
        long key = OriginKey.of(outcome.origin());
        int log = record.place().partition();
        if (!(outcome instanceof Verdict verdict)) {
            String id = ((Rejection) outcome).id();
            return Arrays.asList(
                    key, id, null, null, null, record.timestamp(), record.timestamp(), REJECTION, log, record.json());
        }
        return Arrays.asList(
                key,
                verdict.id(),
                verdict.details().author(),
                verdict.problem(),
                verdict.judgement().custom() == null ? verdict.code().name() : null,
                verdict.judgedAt().toEpochMilli(),
                record.timestamp(),
                verdict.run() == null ? FIRST_VERDICT : REPLAYED_VERDICT,
                log,
                record.json());
    }

    private static void run(PreparedStatement statement, List<? extends @Nullable Object> values) throws SQLException {
        HistoryIndex.bind(statement, values);
        statement.executeUpdate();
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
