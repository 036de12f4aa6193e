package dev.streamjudge.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Cli;
import dev.streamjudge.stream.cluster.Cluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.kafka.common.record.FileRecords;
import org.apache.kafka.common.record.RecordBatch;

/** {@code serve} with its embedded broker, on a disk that is small enough to fill. */
final class FolderScene implements Scene {
    private static final int MOST_TORN_BYTES = 8000;

    private final Cli cli;
    private final Path disk;
    private final int port = Cli.freePort();
    private final BiConsumer<Integer, Long> submissionsCut;
    private Cli.Run serve;
    private Duration lastStart;

    /** Starts it. {@code submissionsCut} hears of each partition that is torn, and of the offset where it now ends. */
    FolderScene(Path folder, Path disk, BiConsumer<Integer, Long> submissionsCut) throws IOException {
        this.cli = new Cli(folder).with("STREAMJUDGE_DATA", disk.resolve("data").toString());
        this.disk = disk;
        this.submissionsCut = submissionsCut;
        start();
    }

    private void launch() throws IOException {
        serve = cli.start("serve", "--kafka-port", port, "--http-port", 0, "--threads", 1);
    }

    private void start() throws IOException {
        long start = System.nanoTime();
        launch();
        serve.awaitError("serving ");
        assertThat(serve.err()).doesNotContain("programs stay waiting");
        lastStart = Duration.ofNanos(System.nanoTime() - start);
    }

    @Override
    public List<Fault> faults(Cluster cluster, Editions editions) {
        return List.of(
                new Fault("kill", random -> {
                    serve.kill();
                    start();
                }),
                new Fault("kill, and again while it starts", random -> {
                    serve.kill();
                    launch();
                    Scene.sleep(random, lastStart);
                    serve.kill();
                    start();
                }),
                new Fault("kill, and tear logs", random -> {
                    serve.kill();
                    tear(random);
                    start();
                }),
                new Fault("fill the disk", random -> fillDisk()),
                new Fault("pause", random -> Scene.pause(serve, random, Duration.ofSeconds(5))),
                Scene.addPartition(cluster));
    }

    /** Cuts the tails off a third of the logs, as a power cut does on a disk that ignores flushes. */
    private void tear(Random random) throws IOException {
        List<Path> segments;
        try (Stream<Path> files = Files.walk(disk.resolve("data/kafka"))) {
            segments = files.filter(file -> file.toString().endsWith(".log"))
                    .filter(file -> !file.toString().contains("__cluster_metadata"))
                    .sorted()
                    .toList();
        }
        for (Path segment : segments) {
            if (random.nextInt(3) == 0) {
                try (FileRecords log = FileRecords.open(segment.toFile())) {
                    int kept = Math.max(0, log.sizeInBytes() - random.nextInt(MOST_TORN_BYTES));
                    String[] partition =
                            segment.getParent().getFileName().toString().split("-", -1);
                    if (partition[0].equals("submissions")) {
                        submissionsCut.accept(Integer.valueOf(partition[1]), endAfterCut(log, kept));
                    }
                    log.truncateTo(kept);
                }
            }
        }
    }

    private static long endAfterCut(FileRecords log, int keptBytes) {
        long end = 0;
        for (RecordBatch batch : log.slice(0, keptBytes).batches()) {
            end = batch.nextOffset();
        }
        return end;
    }

    private void fillDisk() throws IOException {
        Path ballast = disk.resolve("ballast");
        byte[] wholeDisk = new byte[(int) Files.getFileStore(disk).getTotalSpace()];
        assertThatThrownBy(() -> Files.write(ballast, wholeDisk)).hasMessageContaining("No space");
        assertThat(serve.status()).as(serve.err()).isEqualTo(2);
        assertThat(serve.err()).contains(disk.toString(), "free some space");
        Files.delete(ballast);
        start();
    }

    @Override
    public String bootstrapServer() {
        return "127.0.0.1:" + port;
    }

    @Override
    public List<Cli.Run> processes() {
        return List.of(serve);
    }

    @Override
    public Cli.Run command(Object... arguments) throws IOException {
        return cli.start(arguments);
    }

    @Override
    public void close() {
        cli.close();
    }
}
