package dev.streamjudge.pack.icpc;

import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.format.PackageFormat;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.statement.StatementFiles;
import dev.streamjudge.problem.Statement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** An ICPC package, whose name is its id. */
public final class IcpcFormat implements PackageFormat {
    private static final Pattern MARK = Pattern.compile(
            "((?:[^/]+/)??)(?:problem\\.yaml|domjudge-problem\\.ini|\\.timelimit|data/(?:secret|sample)/.*)");

    @Override
    public String name() {
        return "ICPC package";
    }

    @Override
    public Optional<ProblemLocation> inFolder(Path folder, List<String> names, Path root) {
        boolean isPackage = names.contains(IcpcConfig.FILE)
                || names.contains(DomjudgeIni.FILE)
                || names.contains(DomjudgeIni.TIME_LIMIT_FILE)
                || (names.contains("data") && Files.isDirectory(folder.resolve("data/secret")));
        return isPackage
                ? Optional.of(new ProblemLocation(String.valueOf(folder.getFileName()), this, folder, root))
                : Optional.empty();
    }

    @Override
    public Set<String> topsIn(List<String> paths) {
        return PackageFormat.topsMarked(paths, MARK);
    }

    @Override
    public Heading heading(YamlMap.SettingsFiles files) {
        return IcpcConfig.read(files).heading();
    }

    @Override
    public Statement statement(StatementFiles files) {
        return files.first(
                "(problem_)?statement/problem(\\.[\\w-]+)?\\.(md|tex)", "(statement|problem)\\.(md|tex|txt)");
    }

    @Override
    public FileTree files(Path folder) throws IOException {
        return FileTree.read(folder, FileTree.Scope.PACKAGE);
    }

    @Override
    public PreparedFolder open(ProblemLocation location, FileTree files, ProgramPool pool) {
        return new IcpcProblem(
                location, new IcpcPackage(files, pool.toolchains().languages()), pool);
    }
}
