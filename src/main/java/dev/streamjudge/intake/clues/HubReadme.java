package dev.streamjudge.intake.clues;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.Timestamps;
import dev.streamjudge.intake.files.FileContent;
import dev.streamjudge.intake.files.InputDecoder;
import dev.streamjudge.intake.files.PathNames;
import dev.streamjudge.problem.ProblemIds;
import java.io.IOException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The README that BaekjoonHub writes beside an accepted solution.
 *
 * @param problem null if the site is not BOJ
 */
public record HubReadme(
        OnlineJudge site,
        @Nullable String problem,
        String title,
        Details.Recorded recorded,
        @Nullable OffsetDateTime submittedAt) {

    /** All that we want stands before the problem's statement. */
    private static final int HEAD_BYTES = 2048;

    /** The README names no zone; BOJ shows Korean time. */
    private static final ZoneOffset KOREA = ZoneOffset.ofHours(9);

    private static final Pattern HEADING = Pattern.compile("\\s*# \\[[^]\\n]*] *(.*) - \\d+\\s");
    private static final Pattern LINK = Pattern.compile("\\[문제 링크]\\((\\S+)\\)");
    private static final Pattern MEMORY = Pattern.compile("메모리: *(\\d{1,12}) *KB");
    private static final Pattern TIME = Pattern.compile("시간: *(\\d{1,12}) *ms");
    private static final Pattern DATE = Pattern.compile("### 제출 일자\\s+(\\d.*)");

    /** Returns nothing for any other README, or one that cannot be read: the path may still name the problem. */
    public static Optional<HubReadme> read(String path, FileContent content, InputDecoder decoder) {
        try {
            return parse(decoder.text(path, wholeLines(content.readAtMost(HEAD_BYTES))));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** A character that is cut in two would make the text invalid in every encoding. */
    private static byte[] wholeLines(byte[] head) {
        int end = head.length;
        while (head.length == HEAD_BYTES && end > 0 && head[end - 1] != '\n') {
            end--;
        }
        return Arrays.copyOf(head, end);
    }

    private static Optional<HubReadme> parse(String markdown) {
        String text = PathNames.plain(markdown);
        Matcher heading = HEADING.matcher(text);
        Matcher link = LINK.matcher(text);
        if (!heading.lookingAt() || !link.find()) {
            return Optional.empty();
        }
        Matcher boj = SourceClues.BOJ_URL.matcher(link.group(1));
        String problem = boj.find() ? ProblemIds.boj(Integer.parseInt(boj.group(1))) : null;
        Details.Recorded recorded = new Details.Recorded("AC", number(TIME, text), number(MEMORY, text));
        return (problem != null ? Optional.of(OnlineJudge.BOJ) : OnlineJudge.linkedIn(link.group(1)))
                .map(site -> new HubReadme(site, problem, heading.group(1), recorded, date(text)));
    }

    private static @Nullable Long number(Pattern pattern, String text) {
        Matcher number = pattern.matcher(text);
        return number.find() ? Long.valueOf(number.group(1)) : null;
    }

    private static @Nullable OffsetDateTime date(String text) {
        Matcher date = DATE.matcher(text);
        try {
            return date.find() ? Timestamps.parse(date.group(1)).withOffsetSameLocal(KOREA) : null;
        } catch (DateTimeParseException e) {
            return null;
        }
    }

    /** Tells whether BaekjoonHub wrote this file, which it names for the title, and not somebody who added it later. */
    public boolean isAbout(String sourcePath) {
        return PathNames.key(title).equals(PathNames.key(PathNames.stem(sourcePath)));
    }
}
