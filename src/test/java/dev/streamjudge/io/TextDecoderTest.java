package dev.streamjudge.io;

import static dev.streamjudge.io.TextDecoder.CP949;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.io.TextDecoder.Decoded;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextDecoderTest {
    private final List<Decoded> choices = new ArrayList<>();

    private String stream(TextDecoder decoder, byte[] bytes, boolean isFile) throws IOException {
        try (Reader in = decoder.reader(new ByteArrayInputStream(bytes), !isFile, choices::add)) {
            return IOUtils.toString(in).replace("\uFEFF", "");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8,false,false",
        "UTF-8,true,false",
        "UTF-16LE,true,false",
        "UTF-16BE,true,false",
        "UTF-16LE,false,false",
        "UTF-16BE,false,false",
        "x-windows-949,false,true"
    })
    void bytesFilesAndPipesFollowOneRule(Charset charset, boolean marked, boolean assumed) throws IOException {
        String text = "a,홍철호\nb,김똠\n";
        byte[] bytes = ((marked ? "\uFEFF" : "") + text).getBytes(charset);
        assertThat(TextDecoder.DEFAULT.decode(bytes)).isEqualTo(new Decoded(text, charset, assumed));
        assertThat(stream(TextDecoder.DEFAULT, bytes, true)).isEqualTo(text);
        assertThat(stream(TextDecoder.DEFAULT, bytes, false)).isEqualTo(text);
        assertThat(choices).filteredOn(Decoded::assumed).hasSize(assumed ? 2 : 0);
    }

    @ParameterizedTest
    @CsvSource({"windows-1252,Müller €", "GBK,张伟", "Shift_JIS,表示 山田", "IBM437,Müller"})
    void aNamedCharsetServesWhereTheBytesAreNotUtf8(Charset charset, String text) throws IOException {
        TextDecoder decoder = new TextDecoder(charset);
        assertThat(decoder.decode(text.getBytes(charset))).isEqualTo(new Decoded(text, charset, false));
        assertThat(decoder.decode(text.getBytes(UTF_8))).isEqualTo(new Decoded(text, UTF_8, false));
        assertThat(stream(decoder, text.getBytes(charset), true)).isEqualTo(text);
        assertThat(stream(decoder, text.getBytes(charset), false)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "\uFEFF"})
    void readsFilesShorterThanAMark(String text) throws IOException {
        String expected = text.replace("\uFEFF", "");
        assertThat(TextDecoder.DEFAULT.decode(text.getBytes(UTF_8)).text()).isEqualTo(expected);
        assertThat(stream(TextDecoder.DEFAULT, text.getBytes(UTF_8), false)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void bytesPastTheFirstOnesAreMarkedUnlessTheirCharsetIsNamed(boolean isFile) throws IOException {
        byte[] bytes = ("x".repeat(2 << 20) + "김\n").getBytes(CP949);
        assertThat(stream(TextDecoder.DEFAULT, bytes, isFile)).endsWith(TextDecoder.INVALID + "\n");
        assertThat(stream(new TextDecoder(CP949), bytes, isFile)).endsWith("x김\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "x-windows-949"})
    void theFirstBytesMayEndInsideACharacter(Charset charset) throws IOException {
        String text = "x".repeat((1 << 20) - 1) + "김똠\n";
        assertThat(stream(TextDecoder.DEFAULT, text.getBytes(charset), true)).endsWith("x김똠\n");
    }

    @Test
    void oneBadByteDoesNotGarbleTheRest() throws IOException {
        byte[] bytes = (new String("예 ".getBytes(UTF_8), ISO_8859_1) + "ÿ\n").getBytes(ISO_8859_1);
        assertThat(TextDecoder.DEFAULT.decode(bytes)).isEqualTo(new Decoded("예 \uFFFD\n", UTF_8, true));
        assertThat(stream(TextDecoder.DEFAULT, bytes, true)).isEqualTo("예 " + TextDecoder.INVALID + "\n");
    }
}
