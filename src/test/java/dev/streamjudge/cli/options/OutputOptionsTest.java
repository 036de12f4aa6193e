package dev.streamjudge.cli.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.streamjudge.io.Resources;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.html.ReportSubject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

class OutputOptionsTest {
    private static final String TABLE = "problem,input,output\n9081,1 AB,BA\n";

    @TempDir
    Path folder;

    static final class Options {
        @Mixin
        final InputOptions input = new InputOptions();

        @Mixin
        final OutputOptions outputs = new OutputOptions();

        @Mixin
        final GradingOptions grading = new GradingOptions();

        @Mixin
        final KafkaOptions kafka = new KafkaOptions();
    }

    @BeforeEach
    void fill() throws IOException {
        write("a.csv", TABLE);
        write("like-a-gradebook.csv", "\uFEFFauthor,input,output,solved\r\nkim,1 AB,BA,1\r\n");
        write("9081.py", "print(1)");
        write("class/kim/9081.py", "print(1)");
        write("class/kim/__init__.py", "");
        write("class/kim/index.html", "<p>mine");
        write("class/roster.csv", "name\nkim\n");
        write("settings.csv", "acks=all");
        write("problems/sum/statement.html", "<p>add");
        write("elsewhere/sum/data.csv", "1,2");
        Files.createSymbolicLink(folder.resolve("problems/linked"), folder.resolve("elsewhere"));
        Files.createSymbolicLink(folder.resolve("problems/loop"), folder.resolve("problems"));
        Files.createSymbolicLink(folder.resolve("soft.csv"), folder.resolve("a.csv"));
        Files.createSymbolicLink(folder.resolve("soft.html"), folder.resolve("9081.py"));
        Files.createSymbolicLink(folder.resolve("soft-class"), folder.resolve("class"));
        Files.createLink(folder.resolve("hard.csv"), folder.resolve("a.csv"));
        Files.createLink(folder.resolve("hard.html"), folder.resolve("class/kim/9081.py"));
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private void writeOutputs(String line) throws IOException {
        Options options = new Options();
        new CommandLine(options)
                .parseArgs(Stream.of(line.split(" "))
                        .map(word -> word.startsWith("--") ? word : folder + "/" + word)
                        .toArray(String[]::new));
        try (Resources resources = new Resources()) {
            for (Report file : options.outputs.openFiles(
                    resources,
                    options.outputs.guard(options.input.files(), options.grading.problemFolders()),
                    ReportSubject.NONE)) {
                file.finish();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.csv --gradebook a.csv                                         | the input .*a.csv
            a.csv --gradebook soft.csv                                      | the input .*a.csv
            soft.csv --gradebook a.csv                                      | the input .*soft.csv
            a.csv --gradebook hard.csv                                      | the input .*a.csv
            a.csv --report class/../a.csv                                   | the input .*a.csv
            class --report class/kim/9081.py                                | the input .*kim/9081.py
            class --report class/kim/__init__.py                            | the input .*kim/__init__.py
            class --report hard.html                                        | the input .*kim/9081.py
            soft-class --report class/kim/index.html                        | the input .*kim/index.html
            class --gradebook soft-class/roster.csv                         | the input .*roster.csv
            a.csv --config settings.csv --gradebook settings.csv            | the input .*settings.csv
            a.csv --languages settings.csv --gradebook settings.csv         | the input .*settings.csv
            a.csv --problems problems --report problems/sum/statement.html  | the input .*statement.html
            a.csv --problems problems --gradebook elsewhere/sum/data.csv    | the input .*linked/sum/data.csv
            --report 9081.py a.csv                                          | a file that is not a report
            --report soft.html a.csv                                        | a file that is not a report
            --gradebook a.csv class                                         | a table of submissions
            --gradebook like-a-gradebook.csv class                          | a table of submissions
            a.csv --report class/new --gradebook soft-class/new             | name the same file
            """)
    void somebodysWorkIsNotOverwritten(String line, String cause) {
        assertThatExceptionOfType(UsageException.class)
                .isThrownBy(() -> writeOutputs(line))
                .withMessageMatching(".*" + cause + ".*");
    }

    @Test
    void earlierOutputsAreReplacedWhereverTheyAre() throws IOException {
        for (int run = 0; run < 2; run++) {
            writeOutputs("class --report class/report --gradebook class/grades.csv");
            writeOutputs("class --problems problems --report problems/r.html --gradebook problems/grades");
        }
        assertThat(folder.resolve("class/report")).content().contains("<html");
        assertThat(folder.resolve("problems/grades")).content().contains("solved");
    }

    @Test
    void anyOtherFileIsReplacedIfItIsEmptyOrHasTheUsualEnding() throws IOException {
        write("empty", "");
        writeOutputs("a.csv --report class/kim/index.html --gradebook class/roster.csv");
        writeOutputs("a.csv --report empty");

        assertThat(folder.resolve("class/roster.csv")).content().contains("solved");
        assertThat(folder.resolve("empty")).content().contains("<html");
    }
}
