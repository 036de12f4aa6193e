package dev.streamjudge.pack.polygon;

import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.TestlibHeader;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.format.PackageFormat;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.statement.StatementFiles;
import dev.streamjudge.problem.Statement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A full package of Polygon, whose name is its id. */
public final class PolygonFormat implements PackageFormat {
    private static final Pattern MARK = Pattern.compile("((?:[^/]+/)?)problem\\.xml");
    private static final Pattern NOT_JUDGED =
            Pattern.compile("(statements|statement-sections|scripts|stresses)/|.*\\.(exe|jar|bat|pdf)");

    @Override
    public String name() {
        return "Polygon package";
    }

    @Override
    public Optional<ProblemLocation> inFolder(Path folder, List<String> names, Path root) {
        return names.contains(XmlNode.FILE)
                ? Optional.of(new ProblemLocation(String.valueOf(folder.getFileName()), this, folder, root))
                : Optional.empty();
    }

    @Override
    public Set<String> topsIn(List<String> paths) {
        return PackageFormat.topsMarked(paths, MARK);
    }

    @Override
    public Heading heading(YamlMap.SettingsFiles files) {
        return PolygonXml.read(files).heading();
    }

    @Override
    public Statement statement(StatementFiles files) {
        return PolygonStatement.read(files);
    }

    @Override
    public FileTree files(Path folder) throws IOException {
        return FileTree.read(
                folder, FileTree.Scope.VISIBLE, NOT_JUDGED.asMatchPredicate().negate());
    }

    @Override
    public Optional<TestlibHeader> testlib(ProblemLocation location) throws IOException {
        return TestlibHeader.find(location.path(), location.top());
    }

    @Override
    public PreparedFolder open(ProblemLocation location, FileTree files, ProgramPool pool) {
        return new PolygonProblem(
                location,
                new PolygonPackage(
                        files, PolygonXml.read(files::text), pool.toolchains().languages()),
                pool);
    }
}
