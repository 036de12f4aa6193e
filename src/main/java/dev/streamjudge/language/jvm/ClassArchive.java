package dev.streamjudge.language.jvm;

import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Host;
import dev.streamjudge.sandbox.ToolCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/** The JDK's usual classes and those that solutions use, {@code Scanner} above all, ready for a JVM to map. */
final class ClassArchive {
    private static final String FILE = "classes.jsa";
    private static final int ROOM_MB = 32;

    private static final String SOLUTION_FILE = TypicalSolution.class.getName().replace('.', '/') + ".class";
    private static final byte[] SOLUTION = ToolCache.resource(TypicalSolution.class, "/" + SOLUTION_FILE);
    private static final List<String> INPUTS = List.of(
            Jvm.HOME + " " + Jvm.HOME.resolve("lib/modules").toFile().lastModified() + " " + Runtime.version(),
            UUID.nameUUIDFromBytes(SOLUTION).toString());

    private ClassArchive() {}

    /** Returns the archive, or nothing if it cannot be written. */
    static Optional<Path> of(ToolCache cache) {
        Optional<Path> folder =
                cache.optionalFolder("classes", "an archive of Java's classes", INPUTS, ROOM_MB, draft -> {
                    Files.createDirectories(
                            Objects.requireNonNull(draft.resolve(SOLUTION_FILE).getParent()));
                    Files.write(draft.resolve(SOLUTION_FILE), SOLUTION);
                    dump(draft);
                });
        return folder.map(found -> found.resolve(FILE));
    }

    private static void dump(Path folder) throws IOException {
        Command java = Jvm.java().with("LC_ALL", "C.UTF-8");
        Host.run(
                java.plus("-Xshare:off", "-XX:DumpLoadedClassList=used", "-cp", ".", TypicalSolution.class.getName()),
                folder);
        List<String> classes = new ArrayList<>();
        for (Path list : List.of(Jvm.HOME.resolve("lib/classlist"), folder.resolve("used"))) {
            classes.addAll(Files.exists(list) ? Files.readAllLines(list) : List.of());
        }
        Files.write(
                folder.resolve("wanted"),
                classes.stream()
                        .filter(line -> !line.contains("streamjudge"))
                        .map(line -> line.replaceFirst(" id: .*", ""))
                        .distinct()
                        .toList());
        Host.run(java.plus("-Xshare:dump", "-XX:SharedClassListFile=wanted", "-XX:SharedArchiveFile=" + FILE), folder);
    }
}
