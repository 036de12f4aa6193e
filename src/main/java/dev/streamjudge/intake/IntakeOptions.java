package dev.streamjudge.intake;

import dev.streamjudge.intake.author.AuthorLayout;
import java.nio.charset.Charset;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * How paths are read.
 *
 * @param problem overrides the clues of source files, and serves for the rows of a table that name no problem
 * @param history whether each path is a git repository, or a folder in one, of which every version is wanted
 * @param gradedHere false if the graders may know more problems than we do, so that a source file of an unknown BOJ
 *     problem is a submission and not a skip
 * @param encoding of the texts and names that are not UTF-8 and have no byte order mark; null to assume CP949
 * @param onlyProblem the one problem that the user has given with {@code --problems}, if there is just one
 * @param trustTitles whether a known number counts even beside the name of another site
 * @param dueZone set where there is a deadline: the zone of the dates that name none
 */
public record IntakeOptions(
        @Nullable String problem,
        AuthorLayout authors,
        boolean history,
        boolean gradedHere,
        @Nullable Charset encoding,
        PythonRuntime python,
        @Nullable String onlyProblem,
        boolean trustTitles,
        @Nullable ZoneId dueZone) {
    public IntakeOptions(
            @Nullable String problem,
            AuthorLayout authors,
            boolean history,
            boolean gradedHere,
            @Nullable Charset encoding) {
        this(problem, authors, history, gradedHere, encoding, PythonRuntime.AUTO, null, false, null);
    }

    /** What a program in plain {@code python} is run on. */
    public enum PythonRuntime {
        AUTO,
        CPYTHON,
        PYPY
    }
}
