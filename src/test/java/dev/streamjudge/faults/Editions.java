package dev.streamjudge.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

/** Publishes one problem again and again. Its test tells a program which edition it is graded with. */
final class Editions {
    static final String PROBLEM = "edition";

    private final Scene scene;
    private final Path folder;
    private final AtomicInteger published = new AtomicInteger();

    Editions(Scene scene, Path parent) throws IOException {
        this.scene = scene;
        folder = Files.createDirectories(parent.resolve(PROBLEM));
        publish(start());
    }

    /** Returns a program that is right unless its grader lacks an edition that was published before this call. */
    String program() {
        return "print('new' if int(input()) >= " + published + " else 'old')";
    }

    Scene.Fault fault() {
        return new Scene.Fault("kill a publisher, and publish again", random -> {
            Cli.Run doomed = start();
            Scene.sleep(random, Duration.ofSeconds(3));
            doomed.kill();
            publish(start());
        });
    }

    private Cli.Run start() throws IOException {
        Files.writeString(folder.resolve("1.in"), published.get() + 1 + "\n");
        Files.writeString(folder.resolve("1.out"), "new\n");
        return scene.command("problems", "publish", folder);
    }

    private void publish(Cli.Run run) {
        assertThat(run.status()).as(run.err()).isZero();
        published.incrementAndGet();
    }
}
