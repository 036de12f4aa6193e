package dev.streamjudge.language;

import static dev.streamjudge.pack.Folders.assertBlamesProblem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.judge.JudgementCache;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Languages from a user's file, in the real sandbox. */
class AddedLanguageTest {
    /** C, with a macro that only the entry defines. */
    private static final String DIALECT = """
            dialect:
              file: Main.dia
              compile: [gcc, -x, c, -DBONUS=%d, -o, $folder/Main, $source]
              run: [$folder/Main]
              self-test: 'int main() { __builtin_puts("42"); }'
            """;

    private static final String PRINT_BONUS = "#include <stdio.h>\nint main() { printf(\"%d\\n\", BONUS); }\n";

    private final Sandbox sandbox = Sandbox.bubblewrap();
    private final MemoryCache cache = new MemoryCache();
    private Folders folders;

    private static final class MemoryCache implements JudgementCache {
        private final Map<String, Judgement> kept = new HashMap<>();

        @Override
        public Optional<Judgement> get(String key) {
            return Optional.ofNullable(kept.get(key));
        }

        @Override
        public void put(String key, Judgement judgement) {
            kept.put(key, judgement);
        }
    }

    @BeforeEach
    void open(@TempDir Path root) throws IOException {
        folders = new Folders(root).write("one", "correct.py", "print(1)", "a.in", "\n");
    }

    @AfterEach
    void close() {
        sandbox.close();
    }

    private Toolchains toolchains(String entries) throws IOException {
        return new Toolchains(
                Languages.including(Files.writeString(folders.root().resolve("mine.yaml"), entries)), sandbox);
    }

    private Judge judge(String entries) throws IOException {
        Toolchains toolchains = toolchains(entries);
        return Judges.of(folders.read(toolchains), JudgeSettings.DEFAULT, toolchains, Judges.HEAP, cache);
    }

    private Judgement grade(String entries, String problem, String language, String source) throws IOException {
        return judge(entries).judge(Judges.program("p", problem, language, source));
    }

    @Test
    void theExampleOfTheManualGradesPerl() throws IOException {
        String example = Files.readString(LanguagesPageTest.PAGE).split("```(yaml)?\n", -1)[1];
        Judge judge = Judges.of(
                Judges.problems(), JudgeSettings.DEFAULT, toolchains(example), Judges.HEAP, JudgementCache.NONE);
        String right = "use List::Util 'sum'; <STDIN>; print sum(split ' ', <STDIN>);";

        assertThat(Map.of(
                        right,
                        VerdictCode.AC,
                        "print 0;",
                        VerdictCode.WA,
                        "die;",
                        VerdictCode.RTE,
                        "if (",
                        VerdictCode.CE))
                .allSatisfy((source, code) -> assertThat(judge.judge(Judges.program("p", Sum.ID, "perl", source))
                                .code())
                        .isEqualTo(code));
    }

    @Test
    void placeholdersAreFilledAndNoShellReadsAnArgument() throws IOException {
        String entry = """
                echo:
                  file: Main.txt
                  run: [echo, '${memory}m', '$$HOME; `id` *']
                  memory: 2m + 1
                  self-test: unused
                """;
        folders.write("echo", "metadata.yaml", "memoryLimitMb: 64", "a.in", "\n")
                .write("echo", "correct.py", "print('129m $HOME; `id` *')");

        assertThat(grade(entry, "echo", "echo", "").code()).isEqualTo(VerdictCode.AC);
    }

    @Test
    void aChangedEntryIsNotAnsweredFromTheVerdictCache() throws IOException {
        Judgement first = grade(DIALECT.formatted(1), "one", "dialect", PRINT_BONUS);

        assertThat(first.code()).isEqualTo(VerdictCode.AC);
        assertThat(grade("# same\n" + DIALECT.formatted(1), "one", "dialect", PRINT_BONUS))
                .isSameAs(first);
        assertThat(grade(DIALECT.formatted(1) + "  memory: m + 1", "one", "dialect", PRINT_BONUS))
                .isNotSameAs(first);
        assertThat(grade(DIALECT.formatted(2), "one", "dialect", PRINT_BONUS).code())
                .isEqualTo(VerdictCode.WA);
    }

    @Test
    void aChangedEntryBuildsAProblemsProgramsAgainAndGradesOtherLanguagesAgain() throws IOException {
        folders.write("bonus", "correct.dia", PRINT_BONUS, "a.in", "\n");

        assertThat(grade(DIALECT.formatted(1), "bonus", "python", "print(1)").code())
                .isEqualTo(VerdictCode.AC);
        assertThat(grade(DIALECT.formatted(2), "bonus", "python", "print(1)").code())
                .isEqualTo(VerdictCode.WA);
    }

    @Test
    void wrongCommandsAreNotBlamedOnTheSubmission() throws IOException {
        String entry = DIALECT.formatted(1).replace("$source", "Main.dia");

        assertThat(grade(entry, "one", "dialect", PRINT_BONUS))
                .returns(VerdictCode.JE, Judgement::code)
                .extracting(Judgement::message)
                .asString()
                .contains("fails its self-test", "Main.dia: No such file");
    }

    @Test
    void aToolThatFailedToTellItsVersionIsAskedAgain() throws IOException {
        Path version = folders.root().resolve("version");
        Judge judge = judge(DIALECT.formatted(1) + "  version: [cat, '" + version + "']");
        Submission program = Judges.program("p", "one", "dialect", PRINT_BONUS);

        assertThat(judge.judge(program).message()).contains("no fault of the submission", "cat failed");
        Files.writeString(version, "1.5");
        assertThat(judge.judge(program).code()).isEqualTo(VerdictCode.AC);
    }

    @Test
    void oneFailureToTellTheVersionGoesUnnoticed() throws IOException {
        Path asked = folders.root().resolve("asked");
        String failsOnce = "  version: [sh, -c, '! mkdir " + asked + " && echo 1.5']";
        Toolchains toolchains = toolchains(DIALECT.formatted(1) + failsOnce);

        assertThat(toolchains.languages().find("dialect").flatMap(toolchains::find))
                .map(Toolchain::version)
                .hasValue("dialect 1.5");
    }

    @Test
    void anOptionalLanguageWithoutItsToolsIsUnknown() throws IOException {
        String withoutRuby = "ruby: {run: [ruby-that-is-not-installed, $source]}";
        Languages languages = toolchains(withoutRuby).languages();
        folders.generatorFolder("sum", "generator.rb", "puts 1");

        assertThat(languages.idOfFileName("9081.rb")).isEmpty();
        assertThat(languages.all()).extracting(Language::id).doesNotContain("ruby");
        assertThat(languages.entries()).extracting(Language::id).contains("ruby");
        assertThatThrownBy(() -> judge(withoutRuby).admit(Judges.program("p", "one", "Ruby", "")))
                .isInstanceOf(BadSubmissionException.class)
                .hasMessageContaining("unknown language");
        assertBlamesProblem(
                grade(withoutRuby, "sum", "python", Folders.SUM),
                "generator.rb cannot be run: its language (.rb) is not supported");
    }

    @Test
    void aReferenceInAnOptionalLanguageIsTheLastChoice() throws IOException {
        String optional = DIALECT.formatted(2) + "  optional: true";
        folders.write("one", "correct.dia", PRINT_BONUS).write("two", "correct.dia", PRINT_BONUS, "a.in", "\n");

        assertThat(grade(optional, "one", "python", "print(1)").code()).isEqualTo(VerdictCode.AC);
        assertThat(grade(optional, "two", "python", "print(2)").code()).isEqualTo(VerdictCode.AC);
    }
}
