package dev.streamjudge.cli;

import static dev.streamjudge.cli.CommandsIT.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The embedded broker on a small disk that really fills. */
class FullDiskIT {
    @TempDir
    Path folder;

    /** Runs shell scripts that see an empty disk of 16 MiB at {@code disk}, and bin/streamjudge as {@code $JUDGE}. */
    private Cli shellWithSmallDisk() throws IOException {
        String disk = Files.createDirectory(folder.resolve("disk")).toString();
        List<String> launcher = new ArrayList<>(List.of(
                "bwrap --unshare-user --unshare-pid --die-with-parent --dev-bind / / --proc /proc".split(" ", -1)));
        launcher.addAll(List.of("--size", String.valueOf(16 << 20), "--tmpfs", disk, "bash", "-c"));
        return new Cli(folder, launcher)
                .with("JUDGE", Path.of("bin/streamjudge").toAbsolutePath().toString());
    }

    @Test
    void serveNamesItsFullFolderAndLaterGradesAllThatItTook() throws IOException {
        int port = Cli.freePort();
        try (Cli shell = shellWithSmallDisk()) {
            Cli.Run run = shell.start("""
                    serve() { "$JUDGE" serve --data disk/data --kafka-port %d --http-port 0 --threads 1; }
                    head -c 12M /dev/zero >disk/ballast
                    serve; echo "filled: $?" >&2
                    serve; echo "still full: $?" >&2
                    rm disk/ballast
                    serve
                    """.formatted(port));
            run.awaitError("serving ");
            byte[] large = SubmissionJson.write(Judges.answer("a", "9081", "1 AB", "BA" + " ".repeat(200_000)));
            List<Origin> taken = new ArrayList<>();
            try (Cluster cluster = new Cluster("127.0.0.1:" + port, Map.of(), new Topics(""));
                    SubmissionSender sender = SubmissionSender.impatient(cluster)) {
                Events.until("the disk to fill", () -> {
                    var place = sender.send("9081", large, Map.of());
                    Events.until("an answer", () -> place.isDone() || run.err().contains("filled"));
                    if (place.isDone() && !place.isCompletedExceptionally()) {
                        taken.add(place.join());
                    }
                    return run.err().contains("filled");
                });
            }

            run.awaitError("(?s)still full.*serving ");
            String sentence = "streamjudge: [^\n]*disk/data[^\n]*: No space left on device; free some space[^\n]*\n";
            assertThat(run.err())
                    .containsPattern(sentence + "filled: 2\n")
                    .containsPattern(sentence + "still full: 2\n");
            assertThat(taken).isNotEmpty();
            try (Cluster cluster = new Cluster("127.0.0.1:" + port, Map.of(), new Topics(""))) {
                Events.await(cluster, taken.size());
                assertThat(Events.outcomes(cluster))
                        .extracting(Outcome::origin)
                        .containsAll(taken)
                        .doesNotHaveDuplicates();
            }
        }
    }

    @Test
    void aGradingRunThatFillsTheTemporaryFolderDoesNotLookFinished() throws IOException {
        Files.writeString(folder.resolve("answers.jsonl"), RIGHT.repeat(50_000));
        try (Cli shell = shellWithSmallDisk()) {
            Cli.Run run = shell.run("""
                    head -c 12M /dev/zero >disk/ballast
                    TMPDIR=$PWD/disk "$JUDGE" grade answers.jsonl --format csv
                    """);
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err())
                    .hasLineCount(1)
                    .contains(folder.resolve("disk").toString(), "No space left on device");
        }
    }

    @Test
    void aNewDataFolderOnAFullDiskIsNamed() throws IOException {
        try (Cli shell = shellWithSmallDisk()) {
            Cli.Run run = shell.run("""
                    head -c 16M /dev/zero >disk/ballast
                    "$JUDGE" serve --data disk/data --kafka-port 0 --http-port 0
                    """);
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).hasLineCount(1).contains("disk/data", "No space left on device; free some space");
        }
    }
}
