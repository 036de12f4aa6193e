package dev.streamjudge.web.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.Timestamps;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.history.HistoryIndex.HistoryPage;
import dev.streamjudge.history.HistoryQuery;
import dev.streamjudge.history.HistoryQuery.PagePlace;
import dev.streamjudge.io.HostException;
import dev.streamjudge.web.http.Query;
import dev.streamjudge.web.http.Refusal;
import dev.streamjudge.web.http.Reply;
import java.io.ByteArrayOutputStream;
import java.net.URLEncoder;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.eclipse.jetty.server.Request;

/** {@code GET /verdicts}: a page of all verdicts, the newest first. */
public final class HistoryRoute {
    private static final int DEFAULT_LIMIT = 20;
    private static final int MAX_LIMIT = 100;
    private static final int MAX_BYTES = 1 << 20;
    private static final List<String> KEPT_IN_LINK = List.of("author", "problem", "verdict", "limit");

    private final History history;

    public HistoryRoute(History history) {
        this.history = history;
    }

    public Reply get(Request request) {
        HistoryQuery query = new HistoryQuery(
                given(request, "author").orElse(null),
                given(request, "problem").map(history::idsOf).orElse(List.of()),
                given(request, "verdict").map(HistoryRoute::code).orElse(null),
                given(request, "before").map(HistoryRoute::place).orElse(PagePlace.AFTER_ALL),
                given(request, "limit").isEmpty()
                        ? DEFAULT_LIMIT
                        : (int) Query.number(request, "limit", DEFAULT_LIMIT, MAX_LIMIT),
                MAX_BYTES);
        boolean current = history.isCurrent();
        HistoryPage page;
        try {
            page = history.index().search(query);
        } catch (HostException e) {
            // The index is being made again, or /health says what is in the way.
            page = new HistoryPage(List.of(), null);
            current = false;
        }
        Reply reply = tagged(request, Reply.rawJson(200, array(page.verdicts())));
        if (page.next() != null) {
            reply = reply.with("Link", "<" + address(request, page.next()) + ">; rel=\"next\"");
        }
        return current ? reply : reply.with(History.STATE_HEADER, History.CATCHING_UP);
    }

    /** A form sends its empty fields too. */
    private static Optional<String> given(Request request, String name) {
        return Optional.ofNullable(Query.text(request, name)).filter(text -> !text.isBlank());
    }

    private static VerdictCode code(String text) {
        return Stream.of(VerdictCode.values())
                .filter(code -> code.name().equalsIgnoreCase(text.strip()))
                .findAny()
                .orElseThrow(() ->
                        new Refusal(400, "bad-request", "\"verdict\" must be one of " + List.of(VerdictCode.values())));
    }

    private static PagePlace place(String text) {
        try {
            return PagePlace.parse(text)
                    .orElseGet(() ->
                            new PagePlace(Timestamps.parse(text).toInstant().toEpochMilli(), 0));
        } catch (DateTimeParseException e) {
            throw new Refusal(
                    400,
                    "bad-request",
                    "\"before\" must come from a Link header, or be a time; it is " + e.getMessage());
        }
    }

    private static String address(Request request, PagePlace next) {
        StringJoiner query = new StringJoiner("&", "/verdicts?", "");
        for (String name : KEPT_IN_LINK) {
            given(request, name).ifPresent(text -> query.add(name + "=" + URLEncoder.encode(text, UTF_8)));
        }
        return query.add("before=" + next.text()).toString();
    }

    private static byte[] array(List<byte[]> verdicts) {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        json.write('[');
        for (byte[] verdict : verdicts) {
            if (json.size() > 1) {
                json.write(',');
            }
            json.writeBytes(verdict);
        }
        json.write(']');
        return json.toByteArray();
    }

    private static Reply tagged(Request request, Reply reply) {
        CRC32C checksum = new CRC32C();
        checksum.update(reply.body());
        String tag = "\"%x-%x\"".formatted(reply.body().length, checksum.getValue());
        boolean unchanged = tag.equals(request.getHeaders().get("If-None-Match"));
        return (unchanged ? new Reply(304, reply.type(), reply.body(), reply.headers()) : reply).with("ETag", tag);
    }
}
