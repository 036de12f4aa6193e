package dev.streamjudge.intake.files;

import static dev.streamjudge.intake.Fixtures.PROGRAM;
import static dev.streamjudge.intake.Fixtures.read;
import static dev.streamjudge.intake.Fixtures.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.streamjudge.intake.Fixtures;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.io.TextDecoder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZipTest {
    private static final byte[] SOURCE = PROGRAM.getBytes(UTF_8);

    @TempDir
    Path root;

    private static byte[] zip(Charset names, Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private List<Item> readZip(byte[] zip) throws IOException {
        return read(write(root, "class.zip", zip));
    }

    @Test
    void readsAZipFromWindows() throws IOException {
        List<Item> items = readZip(zip(TextDecoder.CP949, Map.of("똠방\\9081.py", SOURCE, "김철수/2138.py", SOURCE)));
        assertThat(items).map(Fixtures::id).containsExactly("김철수/2138.py", "똠방/9081.py");
        assertThat(items).map(item -> Fixtures.details(item).author()).containsExactly("김철수", "똠방");
    }

    @Test
    void readsAZipFromMacOs() throws IOException {
        String decomposed = Normalizer.normalize("과제/9081.py", Normalizer.Form.NFD);
        String unflagged = new String(decomposed.getBytes(UTF_8), ISO_8859_1);
        assertThat(readZip(zip(ISO_8859_1, Map.of(unflagged, SOURCE, "__MACOSX/9081.py", SOURCE, "._1.py", SOURCE))))
                .map(Fixtures::id)
                .containsExactly("과제/9081.py");
    }

    @Test
    void aNameThatLeadsOutsideIsOnlyAName() throws IOException {
        assertThat(readZip(zip(UTF_8, Map.of("../9081.py", SOURCE, "/./2138.py", SOURCE))))
                .allMatch(item -> Fixtures.source(item).equals(PROGRAM))
                .map(Fixtures::id)
                .containsExactly("../9081.py", "2138.py");
        assertThat(root.resolveSibling("9081.py")).doesNotExist();
    }

    @Test
    void opensTheZipOfEachStudent() throws IOException {
        byte[] own = zip(UTF_8, Map.of("9081.py", SOURCE));
        Map<String, byte[]> handedIn = Map.of("kim.zip", own, "lee.zip", own, "park.zip", SOURCE);
        for (Map.Entry<String, byte[]> file : handedIn.entrySet()) {
            write(root, "folder/" + file.getKey(), file.getValue());
        }
        for (List<Item> items : List.of(read(root.resolve("folder")), readZip(zip(UTF_8, handedIn)))) {
            assertThat(Fixtures.idsAndFaults(items)).containsExactly("kim.zip/9081.py", "lee.zip/9081.py", "!park.zip");
            assertThat(items.subList(0, 2))
                    .map(item -> Fixtures.details(item).author())
                    .containsExactly("kim", "lee");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "9081.py,  8, 524289,     has a password",
        "9081.py, 10, 14,         packed by a method",
        "9081.py, 16, 1,          damaged",
        "9081.py, 24, 3,          damaged",
        "a.jsonl, 24, 2000000000, allowed 1 GiB"
    })
    void anEntryThatCannotBeTrustedIsUnreadable(String name, int fieldOffset, int value, String cause)
            throws IOException {
        byte[] zip = zip(UTF_8, Map.of(name, SOURCE));
        int directory = new String(zip, ISO_8859_1).indexOf("PK\1\2");
        ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(directory + fieldOffset, value);
        assertThat(readZip(zip))
                .map(Fixtures::outcome)
                .singleElement()
                .asString()
                .contains(name, cause);
    }

    @Test
    void aZipThatIsCutShortIsToldAtOnce() throws IOException {
        byte[] cut = Arrays.copyOf(zip(UTF_8, Map.of("9081.py", SOURCE)), 50);
        assertThatIOException().isThrownBy(() -> readZip(cut)).withMessageContainingAll("class.zip", "cut short");
    }
}
