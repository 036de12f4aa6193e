package dev.streamjudge.pack.polygon;

import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.Trait;
import dev.streamjudge.sandbox.RunLimits;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a package's {@code problem.xml} says. Reading it refuses all that we could not judge rightly. */
record PolygonXml(XmlNode problem, XmlNode judging, XmlNode testset) {
    private static final int MAX_TESTS = 10_000;
    private static final Pattern NUMBER_IN_PATH = Pattern.compile("%(0\\d)?d");

    /** @param group empty for a test that is in none */
    record ListedTest(int number, boolean sample, String group, double points) {}

    static PolygonXml read(YamlMap.SettingsFiles files) {
        XmlNode problem = XmlNode.parse(files.text(XmlNode.FILE).orElse(""));
        XmlNode judging = problem.first("judging").orElseThrow(() -> XmlNode.fault("<judging> is missing"));
        if (!judging.attribute("run-count").matches("1?")) {
            throw new BrokenProblemException("multi-pass problems, which run a program twice, are not supported");
        }
        if (problem.all("files/resources/file").stream()
                .anyMatch(file -> !file.attribute("for-types").isEmpty())) {
            throw new BrokenProblemException(
                    "files that are compiled with the submissions (for-types) are not supported");
        }
        List<XmlNode> testsets = judging.all("testset");
        XmlNode testset = testsets.stream()
                .filter(set -> set.attribute("name").equals("tests"))
                .findFirst()
                .or(() -> testsets.stream().findFirst())
                .orElseThrow(() -> XmlNode.fault("<testset> is missing"));
        return new PolygonXml(problem, judging, testset);
    }

    Heading heading() {
        List<XmlNode> names = problem.all("names/name");
        String title = names.stream()
                .filter(name -> name.attribute("language").equals("english"))
                .findFirst()
                .or(() -> names.stream().findFirst())
                .map(name -> name.attribute("value"))
                .orElse("");
        int memoryMb = (int) Math.max(1, testset.whole("memory-limit", 1L << 36) >> 20);
        Limits limits = new Limits(
                (int) testset.whole("time-limit", 3_600_000), memoryMb, false, false, RunLimits.MAX_OUTPUT_BYTES / 2);
        String input = judging.attribute("input-file");
        String stem = input.matches("[\\w-]{1,40}\\.in") ? input.replaceFirst("\\.in$", "") : null;
        return new Heading(JuryProgram.oneLine(title), limits, stem)
                .with(Trait.SCORED, hasPoints())
                .with(Trait.INTERACTIVE, problem.first("assets/interactor").isPresent());
    }

    List<ListedTest> tests() {
        List<XmlNode> listed = testset.all("tests/test");
        int count = listed.isEmpty() ? (int) testset.whole("test-count", MAX_TESTS) : listed.size();
        return IntStream.range(0, count)
                .mapToObj(at -> listed.isEmpty()
                        ? new ListedTest(at + 1, false, "", 0)
                        : new ListedTest(
                                at + 1,
                                listed.get(at).attribute("sample").equals("true"),
                                listed.get(at).attribute("group"),
                                listed.get(at).points()))
                .toList();
    }

    /** @param side {@code input} or {@code answer} */
    String pathOf(String side, ListedTest test) {
        return NUMBER_IN_PATH
                .matcher(testset.text(side + "-path-pattern"))
                .replaceFirst(found -> String.format(Locale.ROOT, found.group(), test.number()));
    }

    List<XmlNode> groups() {
        return testset.all("groups/group");
    }

    boolean hasPoints() {
        return Stream.concat(testset.all("tests/test").stream(), groups().stream())
                .anyMatch(node -> node.points() > 0);
    }

    boolean checkerGivesPercent() {
        return judging.attribute("treat-points-from-checker-as-percent").equals("true");
    }
}
