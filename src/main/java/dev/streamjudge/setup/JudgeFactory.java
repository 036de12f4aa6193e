package dev.streamjudge.setup;

import dev.streamjudge.catalog.Catalog;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.language.Languages;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.pack.FolderProblem;
import dev.streamjudge.pack.ProblemFolders;
import dev.streamjudge.problem.DefaultLimits;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.KnownProblems;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.ProblemBundles;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The one place where a judge is put together. It starts and reads nothing until it is asked to. */
public final class JudgeFactory {
    private final Toolchains toolchains;
    private final HeapShare heap = HeapShare.halfOfHeap();
    private final ProblemFolders folders;
    private final ProblemBundles bundles;

    public JudgeFactory(Sandbox sandbox, Languages languages) {
        this(sandbox, languages, DefaultLimits.NONE);
    }

    public JudgeFactory(Sandbox sandbox, Languages languages, DefaultLimits defaults) {
        this.toolchains = new Toolchains(languages, sandbox);
        this.folders = new ProblemFolders(toolchains, heap, defaults);
        this.bundles = folders.bundles();
    }

    public static Problems builtInProblems() {
        return new Problems(Catalog.problems());
    }

    public ProblemBundles bundles() {
        return bundles;
    }

    public Toolchains toolchains() {
        return toolchains;
    }

    /** Returns the problems at or below these paths, each of which must hold at least one. */
    public List<Problem> problemsIn(List<Path> paths) throws IOException {
        return List.copyOf(foldersIn(paths));
    }

    /** Like {@link #problemsIn}, for problems that are to be packed. */
    public List<FolderProblem> foldersIn(List<Path> paths) throws IOException {
        List<FolderProblem> problems = new ArrayList<>();
        for (Path path : paths) {
            problems.addAll(folders.find(path));
        }
        return problems;
    }

    /** Returns the built-in problems and the user's own. Where both have an id, the built-in one keeps it. */
    public static Problems withBuiltIn(List<Problem> own) {
        return offering(true, own, Map.of());
    }

    public static Problems offering(boolean builtIn, List<Problem> own, Map<String, String> renames) {
        return new Problems(
                builtIn
                        ? Stream.<Problem>concat(Catalog.problems().stream(), own.stream())
                                .toList()
                        : own,
                renames);
    }

    public Judge newJudge(Problems problems, JudgeSettings settings, JudgementCache cache) {
        return new Judge(new KnownProblems(problems, bundles), settings, toolchains, heap, cache);
    }
}
