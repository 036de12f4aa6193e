package dev.streamjudge.broker;

import dev.streamjudge.io.IoErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.kafka.common.utils.Exit;

/** Says why an embedded broker failed. Kafka only logs that, and when its folder fails it halts the whole process. */
public final class BrokerTrouble {
    private static final int TRIAL_BYTES = 256 << 10;
    private static final Set<Path> FOLDERS = ConcurrentHashMap.newKeySet();

    /** A temporary folder is gone, and its disk has room again, by the time that a command reports its failure. */
    private static volatile Optional<String> foundOnClosing = Optional.empty();

    private BrokerTrouble() {}

    /** Has Kafka call {@code halt} with a sentence, in place of halting the process silently. It must not return. */
    public static void onHalt(Consumer<String> halt) {
        Exit.Procedure explained = (status, message) -> halt.accept(diskTrouble()
                .orElseGet(() -> "the embedded broker failed, with its log in "
                        + FOLDERS.stream().map(Path::toString).collect(Collectors.joining(" or "))
                        + "; run the command again, with STREAMJUDGE_LOG=warn to see the cause"));
        Exit.setHaltProcedure(explained);
        Exit.setExitProcedure(explained);
    }

    /** Returns a sentence if a broker of this process cannot write to its folder, or could not when it was closed. */
    public static Optional<String> diskTrouble() {
        return FOLDERS.stream()
                .flatMap(folder -> tryWriting(folder).stream())
                .findFirst()
                .or(() -> foundOnClosing);
    }

    static void opening(Path folder) {
        FOLDERS.add(folder);
    }

    static void closing(Path folder) {
        foundOnClosing = tryWriting(folder).or(() -> foundOnClosing);
    }

    static void closed(Path folder) {
        FOLDERS.remove(folder);
    }

    static IOException failedStart(Path folder, String message, Exception cause) {
        closed(folder);
        return new IOException(tryWriting(folder).orElse(message), cause);
    }

    /** A write also finds an exhausted quota and a disk that has turned read-only, which the free space does not show. */
    private static Optional<String> tryWriting(Path folder) {
        try {
            Path trial = Files.createTempFile(Files.createDirectories(folder), "trial", null);
            try {
                Files.write(trial, new byte[TRIAL_BYTES]);
            } finally {
                Files.delete(trial);
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of("the embedded broker cannot write to its folder " + folder + ": " + IoErrors.cause(e)
                    + (folder.toFile().getUsableSpace() < TRIAL_BYTES ? "; free some space there" : "; put that right")
                    + ", and run the command again");
        }
    }
}
