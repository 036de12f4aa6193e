package dev.streamjudge.pack.format;

import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.TestlibHeader;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.problem.Statement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** One way of laying a problem out on disk. {@code ProblemFolders} lists the formats. */
public interface ProblemFormat {
    /** Returns what a listing calls problems of this format, such as {@code ICPC package}. */
    String name();

    /** Returns the problem that this folder is, if it is one. There may be thousands, so it should read no file. */
    default Optional<ProblemLocation> inFolder(Path folder, List<String> names, Path root) {
        return Optional.empty();
    }

    /** Returns the problems of a folder that no format has recognised; {@code below} is what was found in it. */
    default List<ProblemLocation> afterSearch(Path folder, List<String> names, Path root, List<ProblemLocation> below) {
        return below;
    }

    /** Tells whether a problem of this format gives up its id to one of any other, as stray files may pass for it. */
    default boolean yieldsId() {
        return false;
    }

    /** Returns the problem that this file is, if it is one. {@code root} is the path that the user named. */
    default Optional<ProblemLocation> inFile(Path file, Path root) {
        return Optional.empty();
    }

    /** Reads the problem's settings alone, for a listing. */
    Heading heading(Path path);

    /** Reads the statement, which need not be among the {@link #files}. */
    default Statement statement(Path path) throws IOException {
        return Statement.NONE;
    }

    /** Lists the files on which verdicts depend. */
    FileTree files(Path path) throws IOException;

    /** Finds the {@code testlib.h} that the problem's programs may include from outside its files. */
    default Optional<TestlibHeader> testlib(ProblemLocation location) throws IOException {
        return Optional.empty();
    }

    /** Makes sense of the files in {@code pool.snapshot()}, and refuses what could not be judged rightly. */
    PreparedFolder open(ProblemLocation location, ProgramPool pool);
}
