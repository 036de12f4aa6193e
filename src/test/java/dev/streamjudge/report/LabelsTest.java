package dev.streamjudge.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.VerdictCode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelsTest {
    @ParameterizedTest
    @CsvSource({"kim/a.py, kim/a.py", "all.csv, row-7", "all.JSONL, row-7", "term/all.xlsx, row-7"})
    void aRowOfATableIsKnownByItsIdAndAFileByItsPath(String path, String name) {
        assertThat(Labels.name(Sample.of("row-7", VerdictCode.AC).path(path).row()))
                .isEqualTo(name);
    }
}
