package dev.streamjudge.report;

import dev.streamjudge.event.Judgement;
import java.util.ArrayList;
import java.util.List;

/** Says what differs between the judge that gave a replayed row's old verdict and today's. */
public final class ChangeReasons {
    private ChangeReasons() {}

    public static List<String> of(Row.Graded row) {
        Row.Previous previous = row.previous();
        if (previous == null || !row.changed()) {
            return List.of();
        } else if (previous.verdict() == null) {
            return List.of("there was no verdict before");
        } else if (previous.testsVersion() == null) {
            return List.of("the old verdict is another judge's, whose tests are not known");
        }
        Judgement now = row.verdict().judgement();
        List<String> reasons = new ArrayList<>();
        if (previous.score() != null && now.score() != null) {
            reasons.add(compare("the score", Labels.score(previous.score()), Labels.score(now.score())));
        }
        reasons.add(compare("testsVersion", previous.testsVersion(), now.testsVersion()));
        if (previous.toolchain() != null && now.execution() != null) {
            reasons.add(compare(
                    "the toolchain", previous.toolchain(), now.execution().toolchain()));
        }
        return reasons;
    }

    private static String compare(String what, String before, String now) {
        if (before.equals(now)) {
            return what + " is the same";
        }
        // A judging error may have no testsVersion or toolchain.
        return what + " differs: " + (before.isEmpty() ? "none" : before) + " before, " + (now.isEmpty() ? "none" : now)
                + " now";
    }
}
