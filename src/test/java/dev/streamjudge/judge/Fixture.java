package dev.streamjudge.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A program in a folder that is named after the verdict that it must get. */
public record Fixture(String problem, Path file) {
    private static final Path RESOURCES = Path.of("src/test/resources");
    private static final Set<String> USED_WHEN_FOUND = Set.of("kotlin", "rust", "go", "csharp", "ruby", "pascal");

    /** Right and faulty solutions of the built-in problems. */
    public static List<Fixture> solutions() throws IOException {
        return files("programs").stream()
                .map(file ->
                        new Fixture(file.getParent().getParent().getFileName().toString(), file))
                .toList();
    }

    /** The habits and failures of each language, on a trivial problem. */
    static List<Fixture> quirks() throws IOException {
        return files("quirks").stream().map(file -> new Fixture(Sum.ID, file)).toList();
    }

    private static List<Path> files(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(RESOURCES.resolve(folder))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    public Submission submission() throws IOException {
        String source = Files.readString(file);
        // A line such as "Language: cpython" narrows the language of its ending.
        Matcher named = Pattern.compile("(?m)^\\S+ Language: (\\w+)$").matcher(source);
        return Judges.program(toString(), problem, named.find() ? named.group(1) : language(), source);
    }

    public VerdictCode promised() {
        return VerdictCode.valueOf(file.getParent().getFileName().toString());
    }

    public String language() {
        String ending = file.toString().replaceFirst(".*\\.", "");
        return Languages.builtIn().entries().stream()
                .filter(language -> language.endings().contains(ending))
                .findFirst()
                .orElseThrow()
                .id();
    }

    /**
     * Grades it, and checks the verdict and what a first line of "Says: ..." promises of the message or notes. A line
     * such as "Needs: Java 25" skips it on an older JDK.
     */
    Judgement assertVerdict(Judge judge) throws IOException {
        Submission submission = submission();
        assumeTrue(!USED_WHEN_FOUND.contains(language()) || Judges.hasToolchain(language()));
        Matcher needs = Pattern.compile("(?m)^\\S+ Needs: Java (\\d+)$").matcher(Files.readString(file));
        assumeTrue(!needs.find() || Runtime.version().feature() >= Integer.parseInt(needs.group(1)));
        Judgement judgement = judge.judge(submission);
        String said = judgement.message() + " " + judgement.notes();
        assertThat(judgement.code()).as("%s: %s", this, said).isEqualTo(promised());
        Matcher says = Pattern.compile("\\S+ Says: (.*)").matcher(Files.readString(file));
        if (says.lookingAt()) {
            assertThat(said).as(toString()).contains(says.group(1));
        }
        return judgement;
    }

    @Override
    public String toString() {
        return RESOURCES.relativize(file).toString();
    }
}
