package dev.streamjudge.pack.files;

import dev.streamjudge.language.ProgramFiles.SharedHeader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The user's copy of {@code testlib.h}. Compiling it takes longer than all else in preparing a problem. */
public record TestlibHeader(StoredFile file) {
    public static final String NAME = "testlib.h";

    /** Most of testlib is functions that a program never calls, and these drop them at once, which -O0 would not. */
    private static final List<String> FLAGS = List.of("-Og", "-fwhole-program", "-s");

    /** Looks in a problem's folder and those above it, as far as {@code top}. */
    public static Optional<TestlibHeader> find(Path problem, Path top) throws IOException {
        for (Path folder = problem; folder != null && folder.startsWith(top); folder = folder.getParent()) {
            for (Path file : List.of(folder.resolve(NAME), folder.resolve("third_party/testlib/" + NAME))) {
                // A link to a file of another name could have the compiler quote any file of the host.
                if (Files.isRegularFile(file) && file.toRealPath().endsWith(NAME)) {
                    return Optional.of(new TestlibHeader(StoredFile.at(file.toRealPath())));
                }
            }
        }
        return Optional.empty();
    }

    public String text() {
        return PlainText.small(NAME, file).text();
    }

    public SharedHeader shared() {
        return shared(text());
    }

    public static SharedHeader shared(String text) {
        return new SharedHeader(NAME, text, FLAGS);
    }
}
