package dev.streamjudge.sandbox;

import dev.streamjudge.io.AtomicFiles;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.io.TemporarySpace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Two boxes that share nothing but the pipes between a program in one and its interactor in the other.
 */
public record BoxPair(Box program, Box interactor) implements AutoCloseable {
    /**
     * How an interactor is started.
     *
     * @param acceptingStatus any other exit status ends the program at once
     */
    public record Launch(Command command, RunLimits limits, boolean startsProcesses, int acceptingStatus) {}

    /**
     * One run of the two.
     *
     * @param interactorEndedFirst whether it ended by what it had read, without having seen the program's end
     * @param transcript the last lines, each after {@code > } if the program wrote it and else after {@code < }
     */
    public record Exchange(
            Measurement program, Measurement interactor, boolean interactorEndedFirst, String transcript) {}

    /** Connects the two supervisors through a socket in a folder, which is gone before anything runs in the boxes. */
    static BoxPair open(
            BiFunction<List<Path>, Path, Box> opener,
            List<Path> programPaths,
            List<Path> interactorPaths,
            boolean confined) {
        List<Box> boxes = new ArrayList<>();
        try {
            Path outer = Files.createTempDirectory(TemporarySpace.folder(), "streamjudge-pair-");
            try {
                // A supervisor may run as another user. The folder around this one keeps everybody else out.
                Path meeting = Files.setPosixFilePermissions(
                        Files.createDirectory(outer.resolve("meeting")), PosixFilePermissions.fromString("rwxrwxrwx"));
                boxes.add(opener.apply(programPaths, meeting));
                boxes.add(opener.apply(interactorPaths, meeting));
                String seenAs = confined ? Bubblewrap.MEETING : meeting.toString();
                boxes.get(0).meet('W', seenAs);
                boxes.get(1).meet('J', seenAs);
            } finally {
                AtomicFiles.removeFolder(outer);
            }
            return new BoxPair(boxes.remove(0), boxes.remove(0));
        } catch (IOException e) {
            throw TemporarySpace.failure(IoErrors.cause(e));
        } finally {
            boxes.forEach(Box::close);
        }
    }

    public Exchange run(Command command, RunLimits limits, Scratch scratch, Launch launch) {
        program.startWithInteractor(command, limits, scratch);
        Measurement interacted = interactor.runInteractor(launch);
        return program.finishExchange(interacted);
    }

    @Override
    public void close() {
        program.close();
        interactor.close();
    }
}
