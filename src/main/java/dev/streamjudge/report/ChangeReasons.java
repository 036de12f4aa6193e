package dev.streamjudge.report;

import dev.streamjudge.event.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Says why a replayed row differs from its old verdict. */
public final class ChangeReasons {
    private ChangeReasons() {}

    public static List<String> of(Row.Graded row) {
        Row.Previous previous = row.previous();
        if (previous == null || !row.changed()) {
            return List.of();
        } else if (previous.verdict() == null) {
            return List.of("there was no verdict before");
        } else if (previous.recorded()) {
            return List.of("the old verdict is another judge's, whose tests are not known");
        }
        List<String> reasons = new ArrayList<>();
        Score score = row.score();
        if (previous.score() != null && score != null) {
            reasons.add("the score was " + Labels.score(previous.score()) + ", and is " + Labels.score(score));
        }
        Optional.ofNullable(row.verdict().replaces()).ifPresent(replaces -> reasons.add(replaces.why()));
        if (row.review() != null && row.review().borderline()) {
            reasons.add("borderline, so it is published only with --borderline");
        }
        return reasons;
    }
}
