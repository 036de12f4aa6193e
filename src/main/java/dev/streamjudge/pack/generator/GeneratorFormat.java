package dev.streamjudge.pack.generator;

import dev.streamjudge.language.Languages;
import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.TestlibHeader;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.format.PreparedFolder;
import dev.streamjudge.pack.format.ProblemFormat;
import dev.streamjudge.pack.format.ProblemLocation;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.statement.StatementFiles;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.problem.Statement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A folder with a reference solution and generators, as the testcase-ac collection has them. */
public record GeneratorFormat(Languages languages) implements ProblemFormat {
    /** The folder of the collection's repository that holds the problems. */
    public static final String COLLECTION = "testcase";

    /** Tells the top of the collection's repository by the names in it. */
    public static boolean isCollection(List<String> names) {
        return names.contains(COLLECTION) && names.contains("third_party");
    }

    @Override
    public String name() {
        return "generator folder";
    }

    @Override
    public Optional<ProblemLocation> inFolder(Path folder, List<String> names, Path root) {
        boolean isProblem = names.contains(Metadata.FILE) || names.stream().anyMatch(this::isReference);
        return isProblem ? Optional.of(locate(folder, root)) : Optional.empty();
    }

    @Override
    public Heading heading(Path folder) {
        return Metadata.read(name -> FileTree.textIn(folder, name), folder).heading();
    }

    @Override
    public Statement statement(Path folder) throws IOException {
        YamlMap metadata = YamlMap.read(name -> FileTree.textIn(folder, name), Metadata.FILE);
        Statement written = StatementFiles.in(folder).first("(statement|problem)\\.(md|tex|txt)");
        return (written.text().isEmpty()
                        ? new Statement(metadata.text("description").orElse(""), Statement.Markup.MARKDOWN, null)
                        : written)
                .withLink(metadata.text("externalLink").orElse(null));
    }

    @Override
    public FileTree files(Path folder) throws IOException {
        return FileTree.read(folder, FileTree.Scope.TOP_FILES);
    }

    @Override
    public Optional<TestlibHeader> testlib(ProblemLocation location) throws IOException {
        return TestlibHeader.find(location.path(), location.top());
    }

    @Override
    public PreparedFolder open(ProblemLocation location, ProgramPool pool) {
        return new GeneratorProblem(
                location, GeneratorFolder.of(pool.snapshot().tree(), location.path(), languages), pool);
    }

    private boolean isReference(String name) {
        return name.startsWith("correct") && languages.idOfFileName(name).isPresent();
    }

    /** The id is the path from the collection's {@code testcase} folder, or else from the folder given. */
    private ProblemLocation locate(Path folder, Path root) {
        Path base = folder.getParent();
        while (base != null && !base.endsWith(COLLECTION)) {
            base = base.getParent();
        }
        Path above = Objects.requireNonNullElse(root.getParent(), root);
        Path top = above;
        if (base == null) {
            base = folder.equals(root) || root.endsWith("boj") ? above : root;
        } else if (above.startsWith(base)) {
            top = Objects.requireNonNullElse(base.getParent(), base);
        }
        String id = ProblemIds.normalize(base.relativize(folder).toString().replace('/', '-'));
        return new ProblemLocation(id, this, folder, top);
    }
}
