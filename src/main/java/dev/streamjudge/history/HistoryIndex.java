package dev.streamjudge.history;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.history.HistoryQuery.PagePlace;
import dev.streamjudge.io.HostException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers questions about all outcomes, for many threads. Each question has a connection of its own. */
public final class HistoryIndex {
    /** Of the submissions that share an id, only so many of the latest are compared. */
    private static final int NAMESAKES = 100;

    private static final Comparator<PagePlace> NEWEST_FIRST = Comparator.comparingLong(PagePlace::judgedMillis)
            .thenComparingLong(PagePlace::originKey)
            .reversed();

    /** An outcome as its record has it. */
    public record IndexedOutcome(boolean isVerdict, byte[] json) {}

    /** Some verdicts, and where the next page begins if there is one. */
    public record HistoryPage(
            List<byte[]> verdicts, @Nullable PagePlace next) {}

    private interface IndexRead<T> {
        T from(Connection connection) throws SQLException;
    }

    private interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final IndexFile file;
    private volatile boolean damaged;

    public HistoryIndex(Path path) {
        file = new IndexFile(path);
    }

    public Path path() {
        return file.path();
    }

    /** Opens the one writer, on a new file if the old one {@linkplain #isLost is lost}. */
    public IndexWriter openWriter() throws SQLException, IOException {
        if (damaged) {
            file.delete();
            damaged = false;
        }
        return new IndexWriter(file.openToWrite());
    }

    public boolean isLost() {
        return damaged || !Files.exists(file.path());
    }

    /** Has the next writer begin again. */
    public void discard() {
        damaged = true;
    }

    public void discardIfDamaged(SQLException failure) {
        if (IndexFile.isDamage(failure)) {
            discard();
        }
    }

    /** Returns the outcome of the latest submission with an id. Offsets decide within a partition, and arrival between them. */
    public Optional<IndexedOutcome> withId(String id) {
        return read(connection -> {
            List<Long> keys = rows(
                    connection,
                    "SELECT origin FROM outcome WHERE id = ? ORDER BY arrived DESC, origin DESC LIMIT ?",
                    List.of(id, NAMESAKES),
                    row -> row.getLong(1));
            Optional<Long> latest = keys.stream()
                    .filter(key -> OriginKey.partitionIn(key) == OriginKey.partitionIn(keys.get(0)))
                    .max(Comparator.naturalOrder());
            return latest.isPresent() ? at(connection, latest.get()) : Optional.empty();
        });
    }

    public Optional<IndexedOutcome> withOrigin(Origin origin) {
        return read(connection -> at(connection, OriginKey.of(origin)));
    }

    public HistoryPage search(HistoryQuery query) {
        return read(connection -> {
            // One transaction, so that no replay changes a verdict between its index and its row.
            connection.setAutoCommit(false);
            List<PagePlace> places = new ArrayList<>();
            for (VerdictCode code :
                    query.verdict() == null ? List.of(VerdictCode.values()) : List.of(query.verdict())) {
                if (query.problems().isEmpty()) {
                    places.addAll(placesOf(connection, query, null, code));
                }
                for (String problem : query.problems()) {
                    places.addAll(placesOf(connection, query, problem, code));
                }
            }
            places.sort(NEWEST_FIRST);
            List<byte[]> verdicts = new ArrayList<>();
            long bytes = 0;
            while (verdicts.size() < Math.min(query.limit(), places.size()) && bytes <= query.maxBytes()) {
                byte[] json = at(connection, places.get(verdicts.size()).originKey())
                        .orElseThrow()
                        .json();
                verdicts.add(json);
                bytes += json.length;
            }
            boolean hasMore = !verdicts.isEmpty() && verdicts.size() < places.size();
            return new HistoryPage(verdicts, hasMore ? places.get(verdicts.size() - 1) : null);
        });
    }

    private static List<PagePlace> placesOf(
            Connection connection, HistoryQuery query, @Nullable String problem, VerdictCode code) throws SQLException {
        StringBuilder sql = new StringBuilder("SELECT judged, origin FROM outcome WHERE verdict = ?");
        List<Object> values = new ArrayList<>(List.of(code.name()));
        if (query.author() != null) {
            sql.append(" AND author = ?");
            values.add(query.author());
        }
        if (problem != null) {
            sql.append(" AND problem = ?");
            values.add(problem);
        }
        sql.append(" AND (judged, origin) < (?, ?) ORDER BY judged DESC, origin DESC LIMIT ?");
        values.addAll(List.of(query.before().judgedMillis(), query.before().originKey(), query.limit() + 1));
        return rows(connection, sql.toString(), values, row -> new PagePlace(row.getLong(1), row.getLong(2)));
    }

    private static Optional<IndexedOutcome> at(Connection connection, long key) throws SQLException {
        return rows(
                        connection,
                        "SELECT rank > 0, json FROM outcome WHERE origin = ?",
                        List.of(key),
                        row -> new IndexedOutcome(row.getBoolean(1), row.getBytes(2)))
                .stream()
                .findAny();
    }

    private static <T> List<T> rows(Connection connection, String sql, List<?> values, RowReader<T> reader)
            throws SQLException {
        try (PreparedStatement query = connection.prepareStatement(sql)) {
            bind(query, values);
            List<T> found = new ArrayList<>();
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    found.add(reader.read(rows));
                }
            }
            return found;
        }
    }

    static void bind(PreparedStatement statement, List<? extends @Nullable Object> values) throws SQLException {
        for (int index = 0; index < values.size(); index++) {
            statement.setObject(index + 1, values.get(index));
        }
    }

    private <T> T read(IndexRead<T> question) {
        try (Connection connection = file.openToRead()) {
            return question.from(connection);
        } catch (SQLException e) {
            discardIfDamaged(e);
            throw new HostException("the index of verdicts cannot be read: " + e.getMessage());
        }
    }
}
