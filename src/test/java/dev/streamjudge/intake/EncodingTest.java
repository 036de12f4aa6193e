package dev.streamjudge.intake;

import static dev.streamjudge.intake.Fixtures.write;
import static dev.streamjudge.io.TextDecoder.CP949;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.intake.author.AuthorLayout;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.language.Languages;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingTest {
    private static final String HEADER = "problem,input,output,author\n";

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path root;

    private List<Item> read(Charset encoding, Object path, byte[] stdin) throws IOException {
        IntakeOptions options = new IntakeOptions(null, AuthorLayout.TOP_FOLDER, false, true, encoding);
        return Fixtures.drain(new Intake(Fixtures.PROBLEMS, Languages.builtIn(), options)
                .open(List.of(path.toString()), new ByteArrayInputStream(stdin), warnings::add));
    }

    private List<String> authors(Charset encoding, Path path) throws IOException {
        return authorsOf(read(encoding, path, new byte[0]));
    }

    private static List<String> authorsOf(List<Item> items) {
        return items.stream()
                .map(item -> Fixtures.details(item).author())
                .distinct()
                .toList();
    }

    private Path zip(Charset names, String... authors) throws IOException {
        Path file = root.resolve("class.zip");
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
            zip.setEncoding(names.name());
            for (String author : authors) {
                zip.putArchiveEntry(new ZipArchiveEntry(author + "/9081.py"));
                zip.closeArchiveEntry();
            }
        }
        return file;
    }

    /** The CP949 bytes of 홍철호 are also valid UTF-8. */
    @ParameterizedTest
    @ValueSource(strings = {"1,2,3,%s\n", "{\"problem\":1,\"input\":2,\"output\":3,\"author\":\"%s\"}\n"})
    void aTableHasOneEncodingWhereverItsNamesStand(String row) throws IOException {
        String plain = row.formatted("kim").repeat(5000);
        String table = HEADER + plain + row.formatted("홍철호") + plain + row.formatted("김똠");
        byte[] bytes = (row.startsWith("{") ? table.substring(HEADER.length()) : table).getBytes(CP949);

        assertThat(authors(null, write(root, "a.txt", bytes))).containsExactly("kim", "홍철호", "김똠");
        assertThat(authorsOf(read(null, "-", bytes))).containsExactly("kim", "홍철호", "김똠");
        assertThat(warnings)
                .map(warning -> warning.replace(root + "/", ""))
                .containsExactly(
                        "not UTF-8, so CP949 was assumed: a.txt; --encoding NAME names another encoding",
                        "not UTF-8, so CP949 was assumed: stdin; --encoding NAME names another encoding");
    }

    @ParameterizedTest
    @ValueSource(strings = {HEADER + "1,2,3,%s", "{\"problem\":1,\"input\":2,\"output\":3,\"author\":\"%s\"}"})
    void anAuthorIsComposedAndWithoutBlanksAround(String table) throws IOException {
        byte[] bytes = table.formatted(Normalizer.normalize(" 김철수 ", Normalizer.Form.NFD))
                .getBytes(UTF_8);
        assertThat(authorsOf(read(null, "-", bytes))).containsExactly("김철수");
    }

    @Test
    void theNamesOfAZipHaveOneEncoding() throws IOException {
        assertThat(authors(null, zip(CP949, "홍철호", "김똠"))).containsExactly("김똠", "홍철호");
        assertThat(warnings).singleElement().asString().contains("CP949 was assumed: the names in class.zip");
    }

    @ParameterizedTest
    @CsvSource({"windows-1252,Müller", "IBM437,Müller", "GBK,张伟", "Shift_JIS,山田表"})
    void theOptionCoversTablesSourcesAndNames(Charset encoding, String name) throws IOException {
        Path table = write(root, "a.csv", (HEADER + "1,2,3," + name + "\n").getBytes(encoding));
        assertThat(authors(encoding, table)).containsExactly(name);
        assertThat(authors(encoding, zip(encoding, name))).containsExactly(name);

        Path source = Path.of(URI.create(root.toUri() + "class/" + URLEncoder.encode(name, encoding) + "/9081.py"));
        Files.createDirectories(source.getParent());
        Files.write(source, ("# " + name).getBytes(encoding));
        List<Item> items = read(encoding, root.resolve("class"), new byte[0]);
        assertThat(authorsOf(items)).containsExactly(name);
        assertThat(items).map(Fixtures::source).containsExactly("# " + name);
        assertThat(warnings).isEmpty();
    }

    @Test
    void oneLineNamesTheFilesThatWereRead() throws IOException {
        for (String author : List.of("a", "b", "c", "d", "e")) {
            write(root, author + "/9081.py", "# 김똠".getBytes(CP949));
        }
        write(root, "f/9081.py", "# 김똠".getBytes(UTF_8));
        write(root, "g/9081.py", "# café\n".getBytes(Charset.forName("windows-1252")));
        write(root, "a/1-roster.csv", "김똠,1\n".getBytes(CP949));

        assertThat(authors(null, root)).hasSize(7);
        assertThat(warnings)
                .containsExactly("not UTF-8, so CP949 was assumed: a/9081.py, b/9081.py, c/9081.py and 2 more;"
                        + " neither UTF-8 nor CP949, so some characters were lost: g/9081.py;"
                        + " --encoding NAME names another encoding");
    }

    @Test
    void aPipeThatChangesItsEncodingLateHasThoseRowsRejected() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes((HEADER + "1,2,3,김똠\n" + ("1,2," + "3".repeat(1 << 20) + ",kim\n").repeat(5)).getBytes(UTF_8));
        bytes.writeBytes("1,2,3,김똠\n".getBytes(CP949));

        List<Item> items = read(null, "-", bytes.toByteArray());
        assertThat(authorsOf(items.subList(0, 6))).containsExactly("김똠", "kim");
        assertThat(Fixtures.outcome(items.get(6))).startsWith("stdin:8: ").contains("--encoding");
    }
}
