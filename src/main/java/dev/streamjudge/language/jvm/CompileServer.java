package dev.streamjudge.language.jvm;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A compiler's main loop, which {@link WarmCompilers} starts in a box. This class and its subclasses are copied into a box by themselves, so
 * they use nothing but the JDK.
 */
abstract class CompileServer {
    static final String SOURCE = "source";
    static final String OTHER_SOURCES = "others";
    static final String CLASSES = "classes";
    static final String MAIN_CLASS = "main-class";
    static final String NOTES = "notes";
    static final String DIAGNOSTICS = "diagnostics";

    final Path folder;

    CompileServer(String folder) {
        this.folder = Path.of(folder);
    }

    /** Compiles into {@code classes}, and calls {@link #accept} or {@link #refuse}. */
    abstract void compile(String source, Path classes) throws Exception;

    final void serve() throws Exception {
        PrintStream answers = System.out;
        System.setOut(System.err);
        while (true) {
            answers.write('\n');
            answers.flush();
            if (System.in.read() < 0) {
                return;
            }
            compile(Files.readString(folder.resolve(SOURCE)), Files.createDirectory(folder.resolve(CLASSES)));
        }
    }

    /** Returns the job's sources beside the entry. */
    final List<Path> otherSources() throws IOException {
        Path others = folder.resolve(OTHER_SOURCES);
        if (!Files.exists(others)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(others)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    final void accept(String mainClass, List<String> notes) throws IOException {
        Files.write(folder.resolve(NOTES), notes);
        Files.writeString(folder.resolve(MAIN_CLASS), mainClass);
    }

    final void refuse(String diagnostics) throws IOException {
        Files.write(folder.resolve(DIAGNOSTICS), diagnostics.getBytes(StandardCharsets.UTF_8));
    }
}
