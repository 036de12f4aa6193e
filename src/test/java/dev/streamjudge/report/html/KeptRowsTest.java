package dev.streamjudge.report.html;

import static dev.streamjudge.event.VerdictCode.AC;
import static dev.streamjudge.event.VerdictCode.WA;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.report.Row;
import dev.streamjudge.report.Sample;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class KeptRowsTest {
    @Test
    void keepsTheMostTellingRowsAndSomeOfEveryKind() {
        KeptRows kept = new KeptRows(1000, Long.MAX_VALUE);
        for (Row row : List.of(
                Sample.of("accepted", AC).row(), Sample.of("answer", WA).row(), Sample.skipped("skipped", "why"))) {
            for (int i = 0; i < 2000; i++) {
                kept.add(row);
            }
        }
        for (int i = 0; i < 50; i++) {
            kept.add(Sample.of("program", WA).program("").row());
        }
        List<PageRow> entries = kept.inInputOrder();
        assertThat(entries.stream().collect(groupingBy(PageRow::name, counting())))
                .isEqualTo(Map.of("accepted", 10L, "answer", 930L, "skipped", 10L, "program", 50L));
        assertThat(entries).extracting(PageRow::number).isSorted();
        assertThat(kept.leftOut()).containsExactly("1,070 failed answers", "1,990 accepted", "1,990 skipped");
    }

    @Test
    void keepsNoMoreTextThanItHasRoomFor() {
        KeptRows kept = new KeptRows(1000, 200_000);
        for (int i = 0; i < 10; i++) {
            kept.add(Sample.of("p", WA).program("x".repeat(500_000)).row());
        }
        assertThat(kept.inInputOrder())
                .hasSize(10)
                .filteredOn(entry -> entry.evidence() != null)
                .hasSize(3)
                .allMatch(entry -> entry.evidence().listings().get(0).cut());
    }
}
