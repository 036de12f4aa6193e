package dev.streamjudge.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FaultRunIT {
    /** On a folder, the first two faults are a pause and torn logs. Other tests kill a service and fill its disk. */
    @ParameterizedTest
    @ValueSource(strings = {"--on-folder 2 --on-cluster 0", "--on-folder 0 --on-cluster 7"})
    void everyRecordGetsExactlyOneRightOutcomeThroughAShortRun(String faults, @TempDir Path folder) throws IOException {
        try (Cli cli =
                new Cli(folder, List.of(Path.of("bin/faults").toAbsolutePath().toString()))) {
            Cli.Run run = cli.with("TOOLS_CLASSPATH", System.getProperty("java.class.path"))
                    .start((Object[]) faults.split(" ", -1));

            assertThat(run.process().onExit().join().exitValue())
                    .as(run.out() + run.err())
                    .isZero();
            assertThat(run.out())
                    .containsPattern("audit: [1-9]\\d+ with one outcome, 0 waiting, 0 with none, 0 with more than one");
        }
    }
}
