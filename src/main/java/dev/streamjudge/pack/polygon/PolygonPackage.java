package dev.streamjudge.pack.polygon;

import dev.streamjudge.language.Languages;
import dev.streamjudge.pack.files.FileTree;
import dev.streamjudge.pack.files.TestFiles;
import dev.streamjudge.pack.program.BundledSolution;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.Trait;
import dev.streamjudge.problem.audit.ExpectedVerdicts;
import dev.streamjudge.problem.audit.ExpectedVerdicts.Result;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The files of a Polygon package, by their roles. */
record PolygonPackage(FileTree tree, PolygonXml xml, Languages languages) {
    private static final Map<String, ExpectedVerdicts> PROMISES = Map.of(
            "main", ExpectedVerdicts.ACCEPTED,
            "accepted", ExpectedVerdicts.ACCEPTED,
            "rejected", ExpectedVerdicts.REJECTED,
            "wrong-answer", ExpectedVerdicts.of(ExpectedVerdicts.ANY, Result.WA),
            "presentation-error", ExpectedVerdicts.of(ExpectedVerdicts.ANY, Result.WA),
            "time-limit-exceeded", ExpectedVerdicts.of(Set.of(Result.AC, Result.TLE), Result.TLE),
            "memory-limit-exceeded", ExpectedVerdicts.of(Set.of(Result.AC, Result.RTE), Result.RTE),
            "time-limit-exceeded-or-accepted",
                    ExpectedVerdicts.of(Set.of(Result.AC, Result.TLE), Result.AC, Result.TLE),
            "time-limit-exceeded-or-memory-limit-exceeded",
                    ExpectedVerdicts.of(Set.of(Result.AC, Result.TLE, Result.RTE), Result.TLE, Result.RTE));

    List<TestCase> tests() {
        boolean interactive = xml.heading().traits().contains(Trait.INTERACTIVE);
        return xml.tests().stream()
                .map(test -> {
                    String input = xml.pathOf("input", test);
                    String answer = xml.pathOf("answer", test);
                    boolean needsAnswer = !interactive || tree.files().containsKey(answer);
                    for (String path : needsAnswer ? List.of(input, answer) : List.of(input)) {
                        if (!tree.files().containsKey(path)) {
                            throw new BrokenProblemException(
                                    path
                                            + " is missing; a standard package lacks the generated tests and all answers, so download the full one");
                        }
                    }
                    return new TestCase(
                            input,
                            TestFiles.input(tree, input),
                            needsAnswer ? TestFiles.answer(tree, answer) : new Data.Text(""),
                            !test.sample());
                })
                .toList();
    }

    /** Returns the tests that a hunt has saved, which {@code problem.xml} does not list. */
    List<TestCase> huntedTests() {
        return tree.files().keySet().stream()
                .filter(path -> path.matches("tests/hunt-\\w+\\.in"))
                .map(path -> new TestCase(
                        path,
                        TestFiles.input(tree, path),
                        TestFiles.answer(tree, path.replaceFirst("in$", "ans")),
                        true))
                .toList();
    }

    /** @param role {@code checker} or {@code interactor} */
    Optional<ProgramSource> asset(String role) {
        return xml.problem().first("assets/" + role).map(this::program);
    }

    List<ProgramSource> validators() {
        return Stream.of("assets/validators/validator", "assets/validator")
                .flatMap(path -> xml.problem().all(path).stream())
                .filter(this::isThere)
                .map(this::program)
                .toList();
    }

    List<BundledSolution> solutions() {
        return listedSolutions()
                .map(solution -> new BundledSolution(
                        program(solution),
                        Stream.ofNullable(PROMISES.get(solution.attribute("tag")))
                                .toList()))
                .toList();
    }

    /** Returns the solution that the answers were made with. */
    Optional<ProgramSource> mainSolution() {
        return listedSolutions()
                .filter(solution -> solution.attribute("tag").equals("main"))
                .findFirst()
                .map(this::program);
    }

    private Stream<XmlNode> listedSolutions() {
        return xml.problem().all("assets/solutions/solution").stream().filter(this::isThere);
    }

    private boolean isThere(XmlNode asset) {
        return asset.first("source")
                .filter(source -> tree.files().containsKey(source.attribute("path")))
                .isPresent();
    }

    private ProgramSource program(XmlNode asset) {
        // A package that was cut down may have kept only the copy of its checker.
        XmlNode source = Stream.of("source", "copy")
                .flatMap(name -> asset.all(name).stream())
                .filter(found -> tree.files().containsKey(found.attribute("path")))
                .findFirst()
                .or(() -> asset.first("source"))
                .orElseThrow(() -> XmlNode.fault("<" + asset.element().getTagName() + "> names no source"));
        String type = source.attribute("type");
        Optional<String> language = type.matches("python\\.(pypy)?2.*")
                ? Optional.of("Python 2")
                : type.contains("pypy3") ? Optional.of("pypy") : Optional.empty();
        return ProgramSource.withHeaders(source.attribute("path"), tree, "files/", language, languages);
    }
}
