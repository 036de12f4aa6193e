package dev.streamjudge.stream.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.common.header.internals.RecordHeaders;

/** The headers of a submission's record that come back on its outcome. */
public record SubmitterHeaders(List<Header> list) {
    public static final SubmitterHeaders NONE = new SubmitterHeaders(List.of());

    /** Starts the names of streamjudge's own headers, apart from the two of a {@link WorkRecord}. */
    public static final String OWN_PREFIX = "streamjudge-";

    private static final String DROPPED = OWN_PREFIX + "headers-dropped";
    private static final int MAX_COUNT = 32;
    private static final int MAX_BYTES = 8 << 10;

    /** Takes those that are not ours and fit the limits, in their order. One more header counts those that do not fit. */
    public static SubmitterHeaders submitted(Headers headers) {
        List<Header> kept = new ArrayList<>();
        long bytes = 0;
        int dropped = 0;
        for (Header header : headers) {
            if (WorkRecord.isOwn(header) || header.key().startsWith(OWN_PREFIX)) {
                continue;
            }
            long size = header.key().getBytes(UTF_8).length + (header.value() == null ? 0L : header.value().length);
            if (kept.size() < MAX_COUNT && bytes + size <= MAX_BYTES) {
                kept.add(header);
                bytes += size;
            } else {
                dropped++;
            }
        }
        if (dropped > 0) {
            kept.add(new RecordHeader(DROPPED, Integer.toString(dropped).getBytes(UTF_8)));
        }
        return new SubmitterHeaders(kept);
    }

    /** Takes those of a record that a grader wrote, which are within the limits already. */
    public static SubmitterHeaders passedOn(Headers headers) {
        return new SubmitterHeaders(Stream.of(headers.toArray())
                .filter(header -> !WorkRecord.isOwn(header))
                .toList());
    }

    /** Returns a copy to which more may be added. */
    public Headers toHeaders() {
        return new RecordHeaders(new ArrayList<>(list));
    }
}
