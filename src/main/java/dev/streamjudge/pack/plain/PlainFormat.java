package dev.streamjudge.pack.plain;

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
import dev.streamjudge.problem.Trait;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A folder of inputs and answers, whose name is its id. They may be in folders such as {@code tests/} or {@code input/}. */
public final class PlainFormat implements PackageFormat {
    private static final Pattern CHECKER = Pattern.compile("(?i)(.*/)?(check(er)?\\.\\w+|[^/]*\\.(h|hpp))");
    private static final String NUMBERED = "\\d{1,3}";
    private static final int MAX_PART_DEPTH = 3;

    @Override
    public String name() {
        return "plain tests";
    }

    /** Any folder may have a stray input, so this format takes only what the others have left. */
    @Override
    public List<ProblemLocation> afterSearch(Path folder, List<String> names, Path root, List<ProblemLocation> below) {
        boolean onlyParts = below.stream().allMatch(found -> found.format() == this && isPartOf(folder, found.path()));
        TestPairs tests = new TestPairs(
                onlyParts
                        ? pathsIn(folder, "", MAX_PART_DEPTH).stream()
                                .filter(PlainFormat::isTest)
                                .toList()
                        : List.of());
        return tests.areTests()
                ? List.of(new ProblemLocation(String.valueOf(folder.getFileName()), this, folder, root))
                : below;
    }

    @Override
    public boolean yieldsId() {
        return true;
    }

    @Override
    public Set<String> topsIn(List<String> paths) {
        Map<String, List<String>> byTop = paths.stream()
                .filter(path -> !path.endsWith("/") && !path.matches("(.*/)?\\..*"))
                .collect(Collectors.groupingBy(PlainFormat::topOf));
        return byTop.entrySet().stream()
                .filter(top -> top.getKey().matches("([^/]+/)?"))
                .filter(top -> new TestPairs(top.getValue().stream()
                                .map(path -> path.substring(top.getKey().length()))
                                .toList())
                        .areTests())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    @Override
    public Heading heading(YamlMap.SettingsFiles files) {
        return new Heading("", Heading.USUAL_LIMITS, null)
                .with(Trait.DEFAULT_TIME, true)
                .with(Trait.DEFAULT_MEMORY, true);
    }

    @Override
    public Statement statement(StatementFiles files) {
        return files.first("statement\\.(md|tex|txt)", "problem\\.(md|tex|txt)", "readme\\.(md|txt)");
    }

    @Override
    public FileTree files(Path folder) throws IOException {
        return FileTree.read(
                folder,
                FileTree.Scope.VISIBLE,
                path -> path.endsWith("/")
                        ? isPartPath(path.replaceFirst("(^|/)" + NUMBERED + "/$", ""))
                        : isTest(path) || CHECKER.matcher(path).matches());
    }

    @Override
    public Optional<TestlibHeader> testlib(ProblemLocation location) throws IOException {
        return TestlibHeader.find(
                location.path(), Objects.requireNonNullElse(location.top().getParent(), location.top()));
    }

    @Override
    public PreparedFolder open(ProblemLocation location, FileTree files, ProgramPool pool) {
        return new PlainProblem(location, heading(files::text), files, pool);
    }

    private static boolean isPartOf(Path problem, Path folder) {
        String path = problem.relativize(folder).toString();
        return isPartPath(path)
                || pathsIn(folder, path + "/", 0).stream()
                        .filter(file -> TestFileName.of(file).isPresent())
                        .allMatch(PlainFormat::isTest);
    }

    private static boolean isTest(String path) {
        return topOf(path).isEmpty() && TestFileName.of(path).isPresent();
    }

    private static boolean isPartPath(String folders) {
        return folders.isEmpty() || Stream.of(folders.split("/")).allMatch(TestFileName::isPart);
    }

    /** Returns a file's folder, without the parts of a problem at its end. */
    private static String topOf(String path) {
        List<String> folders = new ArrayList<>(List.of(path.split("/")));
        // A numbered folder is a test if it holds one, as in 1/input.txt, and else a problem.
        if (path.matches("(?i)(.*/)?" + NUMBERED + "/(in|out|input|output|expected|answer)(\\.txt)?")) {
            folders.remove(folders.size() - 1);
        }
        do {
            folders.remove(folders.size() - 1);
        } while (!folders.isEmpty() && TestFileName.isPart(folders.get(folders.size() - 1)));
        return folders.stream().map(folder -> folder + "/").collect(Collectors.joining());
    }

    private static List<String> pathsIn(Path folder, String prefix, int depth) {
        List<String> paths = new ArrayList<>();
        for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
            if (!Files.isDirectory(folder.resolve(name))) {
                paths.addAll(name.startsWith(".") ? List.of() : List.of(prefix + name));
            } else if (depth > 0 && (TestFileName.isPart(name) || name.matches(NUMBERED))) {
                paths.addAll(pathsIn(folder.resolve(name), prefix + name + "/", depth - 1));
            }
        }
        return paths;
    }
}
