package dev.streamjudge.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.sandbox.Host;
import java.nio.file.Path;
import java.util.List;

/** {@code grade} of one answer against {@link BareKafka}, which gets the same JVM flags and a class archive too. */
final class StartBench {
    private StartBench() {}

    static void againstBareKafka(Path folder) throws Exception {
        // Only classes in jars can be archived.
        String jdk = System.getProperty("java.home");
        Path jar = folder.resolve("bare.jar");
        Host.ask(
                Path.of(jdk, "bin/jar"),
                "cf",
                jar.toString(),
                "-C",
                Path.of("target/test-classes").toAbsolutePath().toString(),
                BareKafka.class.getName().replace('.', '/') + ".class");
        String classPath = jar + ":" + Path.of("target/streamjudge.jar").toAbsolutePath();
        Path answer = new SmallAnswers().write(folder.resolve("answer.jsonl"), 1);
        try (Cli ours = new Cli(folder);
                Cli bare = new Cli(
                        folder,
                        List.of(
                                jdk + "/bin/java",
                                "-XX:+UseSerialGC",
                                "-Xms128m",
                                "-Xmn64m",
                                "-XX:-UsePerfData",
                                "-XX:Tier3InvocationThreshold=1000",
                                "-XX:Tier3MinInvocationThreshold=500",
                                "-XX:Tier3CompileThreshold=6000",
                                "-XX:Tier4InvocationThreshold=30000",
                                "-XX:Tier4MinInvocationThreshold=5000",
                                "-XX:Tier4CompileThreshold=80000",
                                "-cp",
                                classPath))) {
            assertThat(bare.run("-XX:ArchiveClassesAtExit=bare.jsa", BareKafka.class.getName())
                            .status())
                    .isZero();
            double[] seconds = Figures.interleaved(
                    7,
                    () -> assertThat(ours.run("grade", answer).out()).contains("1 AC"),
                    () -> assertThat(bare.run("-XX:SharedArchiveFile=bare.jsa", BareKafka.class.getName())
                                    .status())
                            .isZero());
            Figures.compared("grade of one answer, against a bare broker", seconds[0], seconds[1], "s");
        }
    }
}
