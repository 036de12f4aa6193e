package dev.streamjudge.stream.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.event.Origin;
import dev.streamjudge.stream.client.OriginSet;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.kafka.common.TopicPartition;

class OffsetSetsPropertyTest {
    @Property(seed = "1", tries = 200)
    void rangesHoldWhatWasAddedInAsFewPiecesAsCanBe(@ForAll long seed) {
        Random random = new Random(seed);
        OffsetRanges ranges = new OffsetRanges();
        BitSet expected = new BitSet();
        for (int added = 0; added < 8; added++) {
            int from = random.nextInt(50);
            int end = from + 1 + random.nextInt(10);
            ranges.add(new OffsetSpan(new TopicPartition("t", 1), from, end));
            expected.set(from, end);
        }
        for (int offset = 0; offset < 62; offset++) {
            assertThat(ranges.contains(new Origin("t", 1, offset))).isEqualTo(expected.get(offset));
            assertThat(ranges.contains(new Origin("t", 0, offset))).isFalse();
        }
        assertThat(ranges.toList())
                .hasSize((int)
                        expected.stream().filter(bit -> !expected.get(bit + 1)).count())
                .allSatisfy(range -> assertThat(OffsetSpan.parse(range.text())).contains(range));
    }

    @Property(seed = "1", tries = 50)
    void anOriginSetIsASetAlsoAcrossPagesAndPastTwoBillion(@ForAll long seed) {
        Random random = new Random(seed);
        OriginSet origins = new OriginSet();
        Set<Origin> expected = new HashSet<>();
        for (int added = 0; added < 300; added++) {
            long offset = ((long) random.nextInt(3) << 32) + 8192L * random.nextInt(3) + 8190 + random.nextInt(4);
            Origin origin = new Origin("t", random.nextInt(2), offset);
            assertThat(origins.contains(origin)).isEqualTo(expected.contains(origin));
            assertThat(origins.add(origin)).isEqualTo(expected.add(origin));
        }
    }
}
