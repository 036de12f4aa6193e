package dev.streamjudge.intake.files;

import static dev.streamjudge.intake.Fixtures.PROGRAM;
import static dev.streamjudge.intake.Fixtures.read;
import static dev.streamjudge.intake.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.streamjudge.event.EventLimits;
import dev.streamjudge.intake.Fixtures;
import dev.streamjudge.intake.Intake;
import dev.streamjudge.intake.IntakeOptions;
import dev.streamjudge.intake.author.AuthorLayout;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.io.TextDecoder;
import dev.streamjudge.language.Languages;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderTest {
    private static final String ANSWER = "{\"problem\":1,\"input\":\"1\",\"output\":\"2\"}\n";

    @TempDir
    Path root;

    @Test
    void listsSourcesInOrderAndPassesOverWhatToolsMade() throws IOException {
        String decomposed = Normalizer.normalize("한글/it's $1 \"9081\".py", Normalizer.Form.NFD);
        for (String path : List.of(decomposed, "src-b/1.c", "src/z.rb", "src/._1.py", "notes.md", "src/input.txt")) {
            write(root, path, PROGRAM);
        }
        for (String folder : List.of(".git", "__MACOSX", "src/build", "node_modules", "cmake-build-debug", "target")) {
            write(root, folder + "/9081.py", PROGRAM);
        }
        assertThat(read(root))
                .allMatch(
                        item -> Fixtures.id(item).equals(Fixtures.details(item).path()))
                .map(Fixtures::id)
                .containsExactly("src/z.rb", "src-b/1.c", "한글/it's $1 \"9081\".py");
    }

    @Test
    void readsNamesInCp949() throws IOException {
        Path file = Path.of(URI.create(root.toUri() + "%B1%E8/9081+%B4%DC%BE%EE.py"));
        Files.createDirectories(file.getParent());
        Files.writeString(file, PROGRAM);
        assertThat(read(root, file))
                .allMatch(item -> Fixtures.source(item).equals(PROGRAM))
                .map(Fixtures::id)
                .containsExactly("김/9081+단어.py", root + "/김/9081+단어.py");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "x-windows-949,false"})
    void readsSourcesInEachEncoding(String charset, boolean marked) throws IOException {
        String source = "// 똠방각하\r\nint main() {}\r\n";
        write(root, "9081.c", ((marked ? "\uFEFF" : "") + source).getBytes(Charset.forName(charset)));
        assertThat(read(root)).map(Fixtures::source).containsExactly(source);
    }

    @Test
    void aCommentInAnotherEncodingLeavesTheCodeWhole() throws IOException {
        write(root, "9081.py", "# café\nprint(1)\n".getBytes(Charset.forName("windows-1252")));
        assertThat(read(root)).map(Fixtures::source).containsExactly("# caf\uFFFD\nprint(1)\n");
    }

    @Test
    void pythonIsToldTheEncodingThatItGets() throws IOException {
        write(root, "9081.py", "#!/bin/python\r\n# -*- coding: cp949 -*-\r\n# 한글".getBytes(TextDecoder.CP949));
        assertThat(read(root))
                .map(Fixtures::source)
                .containsExactly("#!/bin/python\r\n# -*- coding: utf-8 -*-\r\n# 한글");
    }

    @Test
    void refusesSourcesThatAreTooLargeOrNotText() throws IOException {
        write(root, "1260.py", "#".repeat(3 * EventLimits.SOURCE_BYTES));
        write(root, "1922.py", "#".repeat(3 * EventLimits.SOURCE_BYTES));
        write(root, "2138.py", "#".repeat(EventLimits.SOURCE_BYTES + 1));
        write(root, "5427.py", "#".repeat(EventLimits.SOURCE_BYTES));
        write(root, "9081.c", new byte[] {127, 'E', 'L', 'F', 0});
        assertThat(read(root))
                .map(Fixtures::outcome)
                .containsExactly(
                        "no tests for the problem boj-1260",
                        "1922.py: the source is too large, allowed 512 KiB",
                        "2138.py: \"source\" is too large, allowed 512 KiB",
                        "boj-5427",
                        "9081.c: this is not text: it has a zero byte");
    }

    @Test
    void followsNoLinkOutOfTheFolder() throws IOException {
        Path outside = write(root, "outside/9081.py", PROGRAM);
        Path inside = write(root, "in/9081.py", PROGRAM);
        Files.createSymbolicLink(root.resolve("in/1922.py"), inside);
        Files.createSymbolicLink(root.resolve("in/2138.py"), outside);
        Files.createSymbolicLink(root.resolve("in/away"), outside.getParent());
        Files.createSymbolicLink(root.resolve("in/loop"), inside.getParent());
        assertThat(read(inside.getParent()))
                .map(Fixtures::outcome)
                .containsExactly("boj-1922", "link not followed", "boj-9081", "link not followed");
    }

    @Test
    void readsTablesOfSubmissionsAndNoOthers() throws IOException {
        write(root, "a/answers.jsonl", "junk\n" + ANSWER);
        write(root, "a/sheet.csv", "problem,input,output\n1,2,3\n");
        write(root, "package.json", "{\n\"name\": \"x\",\n\"source\": \"index.js\"\n}");
        write(root, "settings.json", "// comment\n{\"language\": \"ko\",}");
        write(root, "samples.json", "[{\"input\":\"1\",\"output\":\"2\"}]");
        write(root, "verdicts.jsonl", "{\"problem\":1,\"language\":\"c\",\"failure\":{\"input\":\"\",\"source\":1}}");
        write(root, "solved.csv", "id,problem,language\n1,2,3\n");
        write(root, "empty.json", "");
        List<Item> items = read(root);
        assertThat(Fixtures.idsAndFaults(items))
                .containsExactly("!a/answers.jsonl:1", "a/answers.jsonl:2", "a/sheet.csv:2");
        assertThat(items)
                .map(item -> Fixtures.details(item).path())
                .containsExactly("a/answers.jsonl", "a/answers.jsonl", "a/sheet.csv");
    }

    @Test
    void theOptionServesOnlyRowsWithoutAProblem() throws IOException {
        Path table = write(root, "a.jsonl", ANSWER + ANSWER.replace("\"problem\":1,", ""));
        assertThat(read(new IntakeOptions("9081", AuthorLayout.AUTO, false, true, null), table))
                .map(Fixtures::outcome)
                .containsExactly("1", "9081");
    }

    @Test
    void aNamedFileOfAnotherKindIsOneRow() throws IOException {
        Path notes = write(root, "notes.md", "one\ntwo\n");
        Path workbook = write(root, "class.xlsx", "PK\3\4");
        Path table = write(root, "a.csv", "1,2\n3,4\n");
        List<Item> items = read(notes, workbook, table, write(root, "empty.csv", ""));
        assertThat(items).hasSize(4);
        assertThat(Fixtures.outcome(items.get(3))).isEqualTo("empty");
        assertThat(Fixtures.outcome(items.get(0))).contains("neither a table");
        assertThat(Fixtures.outcome(items.get(1))).contains("save a workbook as CSV");
        assertThat(Fixtures.outcome(items.get(2))).contains("no line is a header");
    }

    @Test
    void aMissingPathIsToldBeforeAnythingIsRead() {
        Path missing = root.resolve("missing.jsonl");
        assertThatIOException()
                .isThrownBy(() -> read(root, missing))
                .withMessage("cannot read " + missing + ": no such file or folder");
    }

    @Test
    void estimatesTheCountFromTheFirstRows() throws IOException {
        write(root, "a.jsonl", ANSWER.repeat(1000));
        write(root, "b.py", PROGRAM);
        Intake intake = new Intake(Fixtures.PROBLEMS, Languages.builtIn(), Fixtures.DEFAULT_OPTIONS);
        try (Items items = intake.open(List.of(root.toString()), InputStream.nullInputStream(), warning -> {})) {
            items.next();
            assertThat(items.estimatedCount().orElseThrow()).isCloseTo(1001, withinPercentage(5));
            assertThat(Fixtures.drain(items)).hasSize(1000);
            assertThat(items.estimatedCount()).hasValue(1001);
        }
    }
}
