package dev.streamjudge.broker;

import dev.streamjudge.io.DurableFiles;
import dev.streamjudge.io.IoErrors;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;

/** A folder in which the embedded broker keeps its log, held by one process at a time. */
public final class DataFolder implements AutoCloseable {
    /** Of the folder's layout and of the events in it. A release that changes either must still open the older ones. */
    private static final String FORMAT = "1";

    private static final String FORMAT_FILE = "format";
    private static final String LOCK_FILE = "lock";
    private static final String LOG_FOLDER = "kafka";
    private static final String CHECKPOINT_FILE = "checkpoint";

    /** Kafka writes this once it has flushed and closed every log, and removes it when it starts. */
    static final String CLEAN_STOP_FILE = ".kafka_cleanshutdown";

    /** Remembers an unclean stop until the service has recovered, whatever else opens the folder in between. */
    private static final String UNRECOVERED_FILE = "unrecovered";

    /** Kafka then flushes a log as part of each append, and so before it answers the producer. */
    private static final Map<String, String> FLUSH_EVERY_WRITE = Map.of("log.flush.interval.messages", "1");

    /** Another process holds the folder. */
    public static final class InUseException extends IOException {
        private final String bootstrapServer;

        private InUseException(Path folder, String bootstrapServer) {
            super("the data folder " + folder + " is in use by another streamjudge process");
            this.bootstrapServer = bootstrapServer;
        }

        /** Returns the address of its broker, if it serves others. */
        public Optional<String> bootstrapServer() {
            return Optional.of(bootstrapServer).filter(address -> !address.isEmpty());
        }
    }

    private final Path folder;
    private final FileChannel lock;
    private final boolean firstSinceCrash;

    /** Takes a folder, which is made if it is new. The lock ends with this process, however that ends. */
    public DataFolder(Path folder) throws IOException {
        this.folder = folder;
        try {
            create(folder.toAbsolutePath());
            lock = FileChannel.open(folder.resolve(LOCK_FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw new IOException("cannot use " + folder + " as the data folder: " + IoErrors.cause(e), e);
        }
        try {
            if (lock.tryLock() == null) {
                throw new InUseException(
                        folder, Files.readString(folder.resolve(LOCK_FILE)).strip());
            }
            lock.truncate(0);
            checkFormat();
            firstSinceCrash = holdsLog(folder) && !Files.exists(log().resolve(CLEAN_STOP_FILE)) && !needsRecovery();
            if (firstSinceCrash) {
                DurableFiles.write(folder.resolve(UNRECOVERED_FILE), "");
            }
        } catch (IOException e) {
            lock.close();
            throw e instanceof InUseException
                    ? e
                    : BrokerTrouble.failedStart(folder, String.valueOf(e.getMessage()), e);
        }
    }

    /** Takes a new folder, and gives it the checkpoint without which it would pass for one of an earlier release. */
    public static DataFolder ofThisRelease(Path folder) throws IOException {
        DataFolder data = new DataFolder(folder);
        DurableFiles.write(data.checkpoint(), "");
        return data;
    }

    private static void create(Path folder) throws IOException {
        Path parent = folder.getParent();
        if (parent != null && !Files.isDirectory(folder)) {
            create(parent);
            // It will hold people's code.
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            DurableFiles.flush(parent);
        }
    }

    public static boolean holdsLog(Path folder) {
        return Files.isDirectory(folder.resolve(LOG_FOLDER));
    }

    /** Returns where a data folder has its index of verdicts, which is no part of its format. */
    public static Path index(Path folder) {
        return folder.resolve("index");
    }

    public Path log() {
        return folder.resolve(LOG_FOLDER);
    }

    public Path checkpoint() {
        return folder.resolve(CHECKPOINT_FILE);
    }

    /** Tells whether its broker has stopped uncleanly since the last call of {@link #markRecovered}. */
    public boolean needsRecovery() {
        return Files.exists(folder.resolve(UNRECOVERED_FILE));
    }

    /** Tells whether this process found the logs as an unclean stop left them. */
    public boolean isFirstSinceCrash() {
        return firstSinceCrash;
    }

    public void markRecovered() throws IOException {
        Files.deleteIfExists(folder.resolve(UNRECOVERED_FILE));
    }

    /** Starts a broker that acknowledges only what is on disk. Port 0 stands for a free one. */
    public EmbeddedBroker startBroker(int port) throws IOException {
        return EmbeddedBroker.start(log(), port, FLUSH_EVERY_WRITE);
    }

    /** Flushes what Kafka does not, but needs in order to find a record again: some names, and its first metadata. */
    public void flushNames() throws IOException {
        DurableFiles.flush(log().resolve("bootstrap.checkpoint"));
        DurableFiles.flush(log());
        DurableFiles.flush(folder);
    }

    /** Tells those who find the folder in use where its broker listens. */
    public void announce(String bootstrapServer) throws IOException {
        lock.write(StandardCharsets.UTF_8.encode(bootstrapServer + "\n"), 0);
    }

    private void checkFormat() throws IOException {
        Path file = folder.resolve(FORMAT_FILE);
        String found = Files.exists(file)
                ? Files.readString(file, StandardCharsets.ISO_8859_1).strip()
                : "";
        if (found.isEmpty()) {
            DurableFiles.write(file, FORMAT + "\n");
        } else if (!found.equals(FORMAT)) {
            throw new IOException("the data folder " + folder + " is not in format " + FORMAT
                    + "; if a later release wrote it, use that release");
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
