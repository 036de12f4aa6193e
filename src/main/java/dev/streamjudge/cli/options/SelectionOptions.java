package dev.streamjudge.cli.options;

import dev.streamjudge.batch.replay.Baseline;
import dev.streamjudge.batch.replay.Selection;
import dev.streamjudge.batch.replay.Selection.OffsetRange;
import dev.streamjudge.event.Timestamps;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.report.RecordedWords;
import dev.streamjudge.report.Statuses;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which submissions {@code replay} takes. */
public final class SelectionOptions {
    private static final Pattern OFFSETS = Pattern.compile("(?:(\\d{1,9}):)?(\\d{1,18})?(-(\\d{1,18})?)?");

    @Option(names = "--from", paramLabel = "TIME", description = "Submitted on or after this date (in UTC) or instant.")
    private @Nullable String from;

    @Option(names = "--to", paramLabel = "TIME", description = "Submitted on or before this date or instant.")
    private @Nullable String to;

    @Option(names = "--problem", paramLabel = "ID", description = "For this problem. Repeatable, like the next three.")
    private List<String> problems = new ArrayList<>();

    @Option(names = "--author", paramLabel = "NAME", description = "By this author.")
    private List<String> authors = new ArrayList<>();

    @Option(names = "--offsets", paramLabel = "[P:]A-B", description = "At offsets A to B, in partition P or in each.")
    private List<String> offsets = new ArrayList<>();

    @Option(
            names = "--previous",
            paramLabel = "CODE",
            split = ",",
            description = "With this old verdict or an earlier judge's word, or NONE.")
    private List<String> previous = new ArrayList<>();

    @Option(names = "--stale", description = "Judged with other tests, toolchain or --time-factor than today's, or JE.")
    private boolean stale;

    @Option(
            names = "--against",
            paramLabel = "SOURCE",
            description = "The old verdicts to show: verdicts (default), or those recorded by an earlier judge.")
    private Baseline against = Baseline.VERDICTS;

    @Mixin
    private RecordedOptions recorded;

    /** Refuses a problem that is not known, if these are the problems of whoever grades. */
    public Selection selection(Problems known, boolean knowsAll) {
        RecordedWords words = recorded.words();
        Instant first = from == null ? Instant.MIN : time("--from", from);
        Instant last = to == null ? Instant.MAX : time("--to", to);
        if (to != null && !to.contains(":") && !to.matches("\\d{8}[T_ ]?\\d+.*")) {
            last = last.plus(Duration.ofDays(1)).minusNanos(1);
        }
        if (first.isAfter(last)) {
            throw new UsageException("--from " + from + " is after --to " + to);
        }
        return new Selection(
                first,
                last,
                problems.stream()
                        .map(id -> knowsAll ? require(known, id) : known.idOf(id))
                        .collect(Collectors.toSet()),
                Set.copyOf(authors),
                offsets.stream().map(SelectionOptions::range).toList(),
                previous.stream().map(word -> code(word, words)).collect(Collectors.toSet()),
                stale,
                against,
                words);
    }

    private static String require(Problems known, String id) {
        return known.find(id)
                .orElseThrow(() -> new UsageException(
                        known.describeUnknown(id) + ". A problem of your own needs the graders' --problems"))
                .id();
    }

    private static Instant time(String option, String text) {
        try {
            return Timestamps.parse(text).toInstant();
        } catch (DateTimeParseException e) {
            throw new UsageException(option + " is " + e.getMessage());
        }
    }

    private static OffsetRange range(String text) {
        Matcher parts = OFFSETS.matcher(text);
        if (!text.isEmpty() && parts.matches()) {
            long first = parts.group(2) == null ? 0 : Long.parseLong(parts.group(2));
            boolean single = parts.group(2) != null && parts.group(3) == null;
            long last = single ? first : parts.group(4) == null ? Long.MAX_VALUE : Long.parseLong(parts.group(4));
            if (first <= last) {
                return new OffsetRange(parts.group(1) == null ? null : Integer.valueOf(parts.group(1)), first, last);
            }
        }
        throw new UsageException(
                "--offsets is " + Excerpts.quote(text) + "; write it like 100-200, 3:100-200, 3:100- or 3:150");
    }

    private String code(String text, RecordedWords words) {
        String code = Statuses.codeOrWord(words.respelt(text.strip()));
        List<String> codes = Stream.concat(
                        Stream.of(VerdictCode.values()).map(Enum::name), Stream.of(Selection.NO_VERDICT))
                .toList();
        if (code.equalsIgnoreCase(Selection.NO_VERDICT)) {
            return Selection.NO_VERDICT;
        } else if (against == Baseline.VERDICTS && !codes.contains(code)) {
            throw new UsageException("--previous is " + Excerpts.quote(text) + ", allowed " + String.join(", ", codes)
                    + "; an earlier judge's other words need --against recorded");
        }
        return code;
    }
}
