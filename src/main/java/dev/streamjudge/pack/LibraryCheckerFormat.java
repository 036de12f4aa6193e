package dev.streamjudge.pack;

import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.format.ProblemFormat;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.problem.BrokenProblemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Recognises Library Checker's problems, only to say why they cannot be judged. Others would misread their files. */
final class LibraryCheckerFormat implements ProblemFormat {
    @Override
    public String name() {
        return "Library Checker problem";
    }

    @Override
    public Optional<ProblemLocation> inFolder(Path folder, List<String> names, Path root) {
        return names.contains("info.toml")
                        && (names.contains("gen") || names.contains("sol") || names.contains("verifier.cpp"))
                ? Optional.of(new ProblemLocation(String.valueOf(folder.getFileName()), this, folder, root))
                : Optional.empty();
    }

    @Override
    public Heading heading(Path folder) {
        throw refusal();
    }

    @Override
    public FileTree files(Path folder) {
        throw refusal();
    }

    @Override
    public PreparedFolder open(ProblemLocation location, ProgramPool pool) {
        throw refusal();
    }

    private static BrokenProblemException refusal() {
        return new BrokenProblemException(
                "Library Checker's layout is not supported; make its tests with its generate.py, and copy in/ and out/"
                        + " to a folder of their own, with checker.cpp and testlib.h");
    }
}
