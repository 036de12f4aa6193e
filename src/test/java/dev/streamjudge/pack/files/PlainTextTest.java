package dev.streamjudge.pack.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainTextTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void undoesWhatWindowsSaves(String charset) {
        assertThat(PlainText.of("\uFEFF1 가\r\n2\r\n".getBytes(Charset.forName(charset))))
                .asString(UTF_8)
                .isEqualTo("1 가\n2\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a\r\nb\n",
                "a\rb\r\n",
                "\0\r\n",
                "\351\r\n",
                "\377\376\200\201",
                "\377\376ab\n\n",
                "\357\273\277\377",
                ""
            })
    void leavesAllElseByteForByte(String bytes) {
        assertThat(PlainText.of(bytes.getBytes(ISO_8859_1)))
                .asString(ISO_8859_1)
                .isEqualTo(bytes);
    }

    @Test
    void trimsOnlyTheEndsOfLinesAndOfTheInput() {
        assertThat(PlainText.trimmed(" 1  2 \t\r\n\n3 \n\n".getBytes(UTF_8)))
                .asString(UTF_8)
                .isEqualTo(" 1  2\n\n3\n");
    }
}
