package dev.streamjudge.batch.replay;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.io.Numbers;
import dev.streamjudge.judge.Judge;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Warns, once of each, where a replay's options are not those of the newest live verdict. */
final class OptionWarnings {
    private final Optional<Conditions> live;
    private final Consumer<String> warnings;
    private final Set<Judgement.Settings> seen = new HashSet<>();

    private boolean warnedOfScores;

    OptionWarnings(LiveOutcomes outcomes, Consumer<String> warnings) {
        this.live = outcomes.newestLive();
        this.warnings = warnings;
    }

    void check(Judgement.Settings own) {
        if (live.isEmpty() || !seen.add(own)) {
            return;
        }
        Judgement.Settings theirs = live.get().settings();
        if (own.timeFactor() != theirs.timeFactor()) {
            warn("--time-factor", Numbers.plain(own.timeFactor()), Numbers.plain(theirs.timeFactor()));
        }
        if (!own.feedback().equals(theirs.feedback())) {
            warn("--feedback", own.feedback(), theirs.feedback());
        }
    }

    /** A verdict does not name its seed, but a built-in problem's version changes with nothing else within a release. */
    void check(Judge judge, Today today) {
        check(judge.settings().published());
        live.filter(newest -> !newest.testsVersion().isEmpty() && !today.hasSameTests(newest))
                .flatMap(newest -> today.optionBehind(newest)
                        .or(() -> judge.known().isBuiltIn(newest.problem())
                                ? Optional.of("--test-seed or release")
                                : Optional.empty()))
                .ifPresent(option ->
                        warnings.accept("this replay has another " + option + " than the newest live verdict"));
    }

    void warnOfLostScores() {
        if (!warnedOfScores) {
            warnedOfScores = true;
            warnings.accept(
                    "this replay gives no score where the live verdicts have one, so it publishes only other codes; it may lack --all-tests");
        }
    }

    private void warn(String option, String own, String theirs) {
        warnings.accept("this replay has " + option + " " + own + ", and the newest live verdict has " + theirs);
    }
}
