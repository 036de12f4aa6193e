package dev.streamjudge.intake.git;

import dev.streamjudge.event.Details;
import dev.streamjudge.intake.files.PathNames;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The subject of the commit that BaekjoonHub makes for one submission to BOJ. */
record HubCommit(String title, Details.Recorded recorded) {
    /** BOJ calls any score a success, but a program with less than all points fails some tests. */
    private static final String PARTIAL = "PARTIAL";

    private static final int FULL_SCORE = 100;
    private static final Pattern SUBJECT = Pattern.compile("\\[[^]]*] Title: (.*), Time: (\\d{1,12}) ms, "
            + "Memory: (\\d{1,12}) KB(?:, Score: (\\d{1,12}(?:\\.\\d+)?) points?)? *-BaekjoonHub\\s*");

    static Optional<HubCommit> parse(String subject) {
        Matcher parts = SUBJECT.matcher(subject);
        if (!parts.matches()) {
            return Optional.empty();
        }
        boolean partial = parts.group(4) != null && Double.parseDouble(parts.group(4)) < FULL_SCORE;
        return Optional.of(new HubCommit(
                parts.group(1),
                new Details.Recorded(
                        partial ? PARTIAL : "AC", Long.valueOf(parts.group(2)), Long.valueOf(parts.group(3)))));
    }

    boolean isAbout(String sourcePath) {
        return PathNames.key(title).equals(PathNames.key(PathNames.stem(sourcePath)));
    }
}
