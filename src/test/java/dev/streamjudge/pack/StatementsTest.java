package dev.streamjudge.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.streamjudge.problem.Statement;
import dev.streamjudge.problem.Statement.Markup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatementsTest {
    private Folders folders;

    @BeforeEach
    void setUp(@TempDir Path root) {
        folders = new Folders(root);
    }

    @Test
    void anIcpcPackagePrefersEnglishAndNeverShowsItsSolution() throws IOException {
        folders.icpcPackage("new", "statement/problem.de.md", "Summe", "statement/problem.en.md", "Sum")
                .icpcPackage("old", "problem_statement/problem.sv.tex", "Summa", "problem_statement/problem.tex", "Sum")
                .icpcPackage("none", "problem_statement/solution.en.tex", "Add them", "README.md", "Add them");

        assertThat(statement("new")).isEqualTo(new Statement("Sum", Markup.MARKDOWN, null));
        assertThat(statement("old")).isEqualTo(new Statement("Sum", Markup.LATEX, null));
        assertThat(statement("none")).isEqualTo(Statement.NONE);
    }

    @Test
    void commentsAreLeftOutButNotWhatOnlyLooksLikeOne() throws IOException {
        folders.icpcPackage("tex", "statement/problem.en.tex", """
                        50\\% of it\\\\% use a heap
                          % a whole line
                        \\url{http://a.example/%20}\\iffalse greedy \\fi
                        \\begin{verbatim}a % b\\end{verbatim}\\begin{comment}sort\\end{comment}
                        """)
                .icpcPackage("md", "statement/problem.en.md", "Add<!-- use\na heap --> `<!-- this -->`");

        assertThat(statement("tex").text())
                .isEqualTo("50\\% of it\\\\\n\\url{http://a.example/%20}\n\\begin{verbatim}a % b\\end{verbatim}");
        assertThat(statement("md").text()).isEqualTo("Add `<!-- this -->`");
    }

    @Test
    void aZippedPolygonPackageIsJoinedFromItsSectionsWithoutTheTutorial() throws IOException {
        String sections = "sum/statement-sections/";
        zip(
                "sum-3$linux.zip",
                "sum/problem.xml",
                "<problem/>",
                sections + "chinese/legend.tex",
                "和",
                sections + "english/legend.tex",
                "Add.",
                sections + "english/output.tex",
                "The sum.",
                sections + "english/input.tex",
                "Two numbers.",
                sections + "english/tutorial.tex",
                "Use plus.");
        folders.write("whole", "problem.xml", "<problem/>", "statements/russian/problem.tex", "Сумма");

        assertThat(statement("sum").text())
                .isEqualTo("Add.\n\n\\section*{Input}\nTwo numbers.\n\n\\section*{Output}\nThe sum.");
        assertThat(statement("whole")).isEqualTo(new Statement("Сумма", Markup.LATEX, null));
    }

    @Test
    void aPlainFolderPrefersAStatementToAReadmeAndDoesNotTakeItForATest() throws IOException {
        folders.write("sum", "1.in", "1 2\n", "1.out", "3\n", "README.md", "About");
        var problem = folders.problem("sum");
        assertThat(problem.statement()).isEqualTo(new Statement("About", Markup.MARKDOWN, null));

        folders.write("sum", "Problem.TXT", "Add.\r\n");

        assertThat(problem.statement()).isEqualTo(new Statement("Add.", Markup.TEXT, null));
        assertThat(folders.suite("sum")).hasSize(1);
    }

    @Test
    void aGeneratorFolderHasItsDescriptionAndOnlyAWebLink() throws IOException {
        folders.generatorFolder("web", "metadata.yaml", "externalLink: https://a.example/1\ndescription: Add.\n")
                .generatorFolder("script", "metadata.yaml", "externalLink: 'javascript:go()'\n");

        assertThat(statement("web")).isEqualTo(new Statement("Add.", Markup.MARKDOWN, "https://a.example/1"));
        assertThat(statement("script").link()).isNull();
    }

    @Test
    void aLongStatementIsCutAndALinkOutOfTheFolderIsNotFollowed() throws IOException {
        folders.icpcPackage("long", "statement/problem.en.md", "x".repeat(500_000))
                .icpcPackage("linked");
        Path outside = Files.writeString(folders.root().resolve("outside.md"), "private");
        Files.createSymbolicLink(folders.problems().resolve("linked/statement.md"), outside);

        assertThat(statement("long").text()).hasSize(128 << 10);
        assertThat(statement("linked")).isEqualTo(Statement.NONE);
    }

    @Test
    void aStatementComesBackFromJsonAsItWas() throws IOException {
        ObjectMapper json = new ObjectMapper();
        Statement statement = new Statement("Add $a$.", Markup.LATEX, "https://a.example/1");

        assertThat(json.readValue(json.writeValueAsString(statement), Statement.class))
                .isEqualTo(statement);
    }

    private Statement statement(String id) throws IOException {
        return folders.problem(id).statement();
    }

    private void zip(String name, String... namesAndTexts) throws IOException {
        Path zip = Files.createDirectories(folders.problems()).resolve(name);
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                out.putNextEntry(new ZipEntry(namesAndTexts[i]));
                out.write(namesAndTexts[i + 1].getBytes(UTF_8));
            }
        }
    }
}
