package dev.streamjudge.history;

import dev.streamjudge.io.AtomicFiles;
import dev.streamjudge.sandbox.CacheFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;

/** The index's SQLite file: its tables, and the connections to it. */
record IndexFile(Path path) {
    /** Raise it with any change to the tables. A file of another version is made again. */
    private static final int VERSION = 1;

    private static final int WRITER_CACHE_KB = 64 << 10;

    /**
     * Each index of a search goes on with the verdict and the time, and SQLite ends it with the row's key. So every
     * combination of filters reads one range for each verdict code, in the order of the list, and passes over no row.
     */
    private static final List<String> TABLES = List.of(
            """
            CREATE TABLE outcome (
                origin INTEGER PRIMARY KEY, id TEXT, author TEXT, problem TEXT, verdict TEXT,
                judged INTEGER NOT NULL, arrived INTEGER NOT NULL, rank INTEGER NOT NULL, log INTEGER NOT NULL,
                json BLOB NOT NULL)""",
            "CREATE INDEX by_id ON outcome (id, arrived) WHERE id IS NOT NULL",
            "CREATE INDEX by_verdict ON outcome (verdict, judged)",
            "CREATE INDEX by_problem ON outcome (problem, verdict, judged)",
            "CREATE INDEX by_author ON outcome (author, verdict, judged) WHERE author IS NOT NULL",
            "CREATE INDEX by_author_problem ON outcome (author, problem, verdict, judged) WHERE author IS NOT NULL",
            """
            CREATE TABLE bookmark (
                topic TEXT, log INTEGER, last INTEGER NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (topic, log))""",
            "PRAGMA user_version = " + VERSION);

    /** Opens the file, or a new one in place of one that is missing or of another version. It commits only when told. */
    Connection openToWrite() throws SQLException, IOException {
        Path folder = Objects.requireNonNull(path.toAbsolutePath().getParent());
        // Verdicts show people's mistakes, and the tests that found them.
        Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        installLibrary();
        if (!Files.exists(path) || version() != VERSION) {
            delete();
        }
        SQLiteConfig settings = new SQLiteConfig();
        settings.setJournalMode(SQLiteConfig.JournalMode.WAL);
        // A power cut can then undo the last commits, but never half of one.
        settings.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        settings.setCacheSize(-WRITER_CACHE_KB);
        settings.setJournalSizeLimit(WRITER_CACHE_KB << 10);
        settings.setGetGeneratedKeys(false);
        boolean isNew = !Files.exists(path);
        Connection connection = settings.createConnection(url());
        try (java.sql.Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            for (String sql : isNew ? TABLES : List.<String>of()) {
                statement.execute(sql);
            }
            connection.commit();
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    Connection openToRead() throws SQLException {
        SQLiteConfig settings = new SQLiteConfig();
        settings.setReadOnly(true);
        return settings.createConnection(url());
    }

    void delete() throws IOException {
        for (String ending : List.of("", "-wal", "-shm")) {
            Files.deleteIfExists(path.resolveSibling(path.getFileName() + ending));
        }
    }

    static boolean isDamage(SQLException failure) {
        int code = failure.getErrorCode();
        return code == SQLiteErrorCode.SQLITE_CORRUPT.code || code == SQLiteErrorCode.SQLITE_NOTADB.code;
    }

    private int version() throws SQLException {
        try (Connection connection = new SQLiteConfig().createConnection(url());
                PreparedStatement query = connection.prepareStatement("PRAGMA user_version");
                ResultSet row = query.executeQuery()) {
            return row.getInt(1);
        } catch (SQLException e) {
            if (isDamage(e)) {
                return 0;
            }
            throw e;
        }
    }

    private String url() {
        return "jdbc:sqlite:" + path.toUri();
    }

    /** Left to itself, the driver unpacks a copy into /tmp at every start, and a kill leaves that copy behind. */
    private static synchronized void installLibrary() throws IOException {
        String name = LibraryLoaderUtil.getNativeLibName();
        Path folder = CacheFolders.forUser().resolve("sqlite-" + SQLiteJDBCLoader.getVersion());
        byte[] library = IOUtils.resourceToByteArray(LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name);
        Path file = Files.createDirectories(folder).resolve(name);
        if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), library)) {
            AtomicFiles.writeFile(file, draft -> Files.write(draft, library));
        }
        System.setProperty("org.sqlite.lib.path", folder.toString());
    }
}
