package dev.streamjudge.intake.table;

import static dev.streamjudge.intake.Fixtures.idsAndFaults;
import static dev.streamjudge.intake.Fixtures.readStdin;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.EventLimits;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Timestamps;
import dev.streamjudge.intake.Fixtures;
import dev.streamjudge.intake.Intake;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.intake.item.Items;
import dev.streamjudge.language.Languages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
    private static final String HEADER = "id,problem,input,output\n";
    private static final String REST = "the rest of the file was not read";
    private static final String CLEAN = "id,problem,input,output,author\n7,9081,\"1\nA\"\"B\n\",BA,김똠\n";
    private static final Submission EXPECTED = new Submission(
            "7", "9081", new Submission.Answer("1\nA\"B\n", "BA"), new Details("김똠", null, null, null, null));

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "sep=;\nid;problem;input;output;author\n7;9081;\"1\nA\"\"B\n\";BA;김똠",
                "id\tproblem\tinput\toutput\tauthor\r\n7\t9081\t\"1\nA\"\"B\n\"\tBA\t김똠\r\n",
                "[Week 1] \"id, problem,,,\n\n,,,,\n" + CLEAN + ",,,,\n\n",
                "Author,note,OUTPUT,Input ,Problem ID,\"ID\",\n 김똠 ,x,BA,\"1\nA\"\"B\n\",9081,7,,\n",
                "id, problem, input, output, author\n7, 9081, \"1\nA\"\"B\n\", BA, 김똠\n",
                "제출 번호,문제,입력,출력,이름\r7,9081,\"1\nA\"\"B\n\",BA,김똠\r",
                CLEAN + "\uFEFFid,problem,input,output,author\n"
            })
    void readsATableAsPeopleSaveIt(String table) throws IOException {
        assertThat(readStdin(table)).containsExactly(new Item.Ready(EXPECTED));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "x-windows-949,false"})
    void readsEachEncoding(String charset, boolean marked) throws IOException {
        byte[] table = ((marked ? "\uFEFF" : "") + CLEAN).getBytes(Charset.forName(charset));
        assertThat(readStdin(table)).containsExactly(new Item.Ready(EXPECTED));
    }

    @Test
    void oneTableHoldsBothKinds() throws IOException {
        assertThat(readStdin("problem,input,output,language,source\n1,in,,,\n1,,,c, x\n1,,,c,\n"))
                .map(item -> Fixtures.submission(item).content())
                .containsExactly(
                        new Submission.Answer("in", ""),
                        new Submission.Program("c", " x"),
                        new Submission.Program("c", ""));
    }

    @Test
    void aProgramsOtherFilesAreOneObjectOrAColumnEach() throws IOException {
        assertThat(readStdin("""
                        problem,language,source,files,Files.lib/Add.h,custom input
                        1,c,x,"{""a.h"":""y""}",,1 2
                        1,c,x,," z ",
                        """))
                .map(item -> Fixtures.submission(item).content())
                .containsExactly(
                        new Submission.Program("c", "x", Map.of("a.h", "y"), "1 2"),
                        new Submission.Program("c", "x", Map.of("lib/Add.h", " z "), null));
    }

    @Test
    void readsTheOptionalFields() throws IOException {
        Item item = readStdin("""
                problem,lang,code,submitted_at,metadata,recorded.verdict,Recorded time ms
                1,c,x,2025. 3. 1 오후 2:00,"{""n"": 1.10}",AC,44
                """).get(0);
        assertThat(Fixtures.id(item)).isEqualTo("stdin:2");
        assertThat(Fixtures.details(item))
                .isEqualTo(new Details(
                        null,
                        OffsetDateTime.parse("2025-03-01T14:00Z"),
                        null,
                        "{\"n\":1.10}",
                        new Details.Recorded("AC", 44L, null)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x,1,"say "hi" there",2       | not doubled
            x,1,2,3,4                    | the row has 5 cells and the header 4
            x,1,2                        | "output" is missing
            x,,2,3                       | "problem" is missing
            x,1,é,3                      | name the encoding with --encoding
            """)
    void aBadRowCostsOnlyItself(String row, String cause) throws IOException {
        for (String next : List.of("b,1,\"2\n3\",4\n", "b,1,2,3\n")) {
            List<Item> items = readStdin((HEADER + "a,1,\"2\n\",3\n" + row + "\n" + next + "y\n").getBytes(ISO_8859_1));
            String lastLine = "!stdin:" + (5 + next.lines().count());
            assertThat(idsAndFaults(items)).containsExactly("a", "!stdin:4", "b", lastLine);
            assertThat(Fixtures.outcome(items.get(1))).contains(cause);
        }
    }

    @Property(tries = 500, seed = "1")
    void noRowBelowJunkVanishesWithoutAWord(
            @ForAll @StringLength(max = 12) @Chars({'"', ',', '1', '\n', '\r', ' ', '\uFEFF'}) String junk)
            throws IOException {
        List<Item> items = readStdin(HEADER + "a,1,2,3\n" + junk + "\nb,1,2,3\nc,1,2,3");
        assertThat(items)
                .satisfiesAnyOf(
                        all -> assertThat(idsAndFaults(items)).containsSubsequence("a", "b", "c"),
                        all -> assertThat(Fixtures.outcome(items.get(items.size() - 1)))
                                .endsWith(REST));
    }

    @Test
    void aStrayQuoteInACellOfSeveralLinesCostsOneRow() throws IOException {
        List<Item> items = readStdin(HEADER + "x,1,\"one\ntwo \"2\"\nthree\",4\nb,1,2,3\n");
        assertThat(idsAndFaults(items)).containsExactly("!stdin:2", "b");
        assertThat(Fixtures.outcome(items.get(0))).endsWith("passed over up to line 4");
    }

    @Test
    void anUnclosedQuoteSaysThatTheRestWasNotRead() throws IOException {
        List<Item> items =
                readStdin(HEADER + "a,1,2,3\nx,1,\"2,3\n" + ("b,1,2," + "3".repeat(1000) + "\n").repeat(500));
        assertThat(idsAndFaults(items)).containsExactly("a", "!stdin:3");
        assertThat(Fixtures.outcome(items.get(1)))
                .contains("a quote is never closed")
                .endsWith(REST);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void anUnclosedQuoteNamesTheLinesUpToTheNextWholeRow(String lineEnd) throws IOException {
        String table = HEADER + "x,1,\"never closed,2\nb,1,\"2\n3\",4\n,1,2,3\n";
        List<Item> items = readStdin(table.replace("\n", lineEnd));
        assertThat(idsAndFaults(items)).containsExactly("!stdin:2", "stdin:5");
        assertThat(Fixtures.outcome(items.get(0)))
                .contains("a quote is never closed")
                .endsWith("up to line 4");
    }

    @Test
    void aRowPastTheLimitSaysThatTheRestWasNotRead() throws IOException {
        for (String cells : List.of("1,\"" + "1\n".repeat(EventLimits.EVENT_BYTES / 2) + "\",3", ",".repeat(7 << 20))) {
            List<Item> items = readStdin(HEADER + "x," + cells + "\nb,1,2,3");
            assertThat(idsAndFaults(items)).containsExactly("!stdin:2");
            assertThat(Fixtures.outcome(items.get(0))).contains("too large").endsWith(REST);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id,problem,input,answer     | the header has only id, input, problem
            id,input,output             | no column "problem"
            problem,input,output,Output | columns 3 and 4 both mean "output"
            """)
    void aBadHeaderIsToldOnce(String header, String cause) throws IOException {
        assertThat(readStdin(header + "\n1,2,3,4\n1,2,3,4\n"))
                .map(Fixtures::outcome)
                .singleElement()
                .asString()
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"date,verdict", "created_at,Result", "Submit Time,STATUS", "제출한 시간,결과"})
    void anotherJudgesHeadingsAreRead(String time, String verdict) throws IOException {
        List<Item> items = readStdin(
                "problem,input,output," + time + "," + verdict + "\n1,a,b,2021-03-04,Passed\n1,a,b,Monday,\n");

        assertThat(items)
                .map(item -> Fixtures.submission(item).details())
                .containsExactly(
                        new Details(
                                null,
                                Timestamps.parse("2021-03-04"),
                                null,
                                null,
                                new Details.Recorded("Passed", null, null)),
                        Details.NONE);
    }

    @Test
    void theColumnsThatAreNotReadAreNamedBeforeAnyRow(@TempDir Path folder) throws IOException {
        Path first = Fixtures.write(
                folder, "a.csv", "problem,input,output,timestamp,date,status,verdict,\n1,a,b,2021-03-04,x,done,AC,\n");
        Path second = Fixtures.write(folder, "b.jsonl", "{\"problem\":1,\"input\":1,\"output\":1,\"user\":1}\n");
        List<String> warnings = new ArrayList<>();

        Items items = new Intake(Fixtures.PROBLEMS, Languages.builtIn(), Fixtures.DEFAULT_OPTIONS)
                .open(List.of(first.toString(), second.toString()), InputStream.nullInputStream(), warnings::add);

        List<String> expected = List.of(
                "columns of " + first + " that are ignored: \"date\", \"status\"",
                "fields of " + second + " that are ignored: \"user\"");
        assertThat(warnings).isEqualTo(expected);
        assertThat(Fixtures.submission(Fixtures.drain(items).get(0))
                        .details()
                        .recorded()
                        .verdict())
                .isEqualTo("AC");
        assertThat(warnings).isEqualTo(expected);
    }
}
