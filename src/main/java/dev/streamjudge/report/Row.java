package dev.streamjudge.report;

import dev.streamjudge.course.SiteMark;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Score;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A submission with what became of it. */
public sealed interface Row {
    String id();

    @Nullable
    String problem();

    Details details();

    /** Returns a verdict's code, {@code SKIPPED} or {@code REJECTED}. */
    String status();

    String message();

    /** Returns how a program did, or null if none was graded. */
    default Judgement.@Nullable Execution execution() {
        return this instanceof Graded graded ? graded.verdict().judgement().execution() : null;
    }

    default @Nullable Judgement judgement() {
        return this instanceof Graded graded ? graded.verdict().judgement() : null;
    }

    default @Nullable Score score() {
        Judgement judgement = judgement();
        return judgement == null ? null : judgement.score();
    }

    default Judgement.@Nullable Doubt doubt() {
        Judgement judgement = judgement();
        return judgement == null ? null : judgement.doubt();
    }

    /** Returns what a course site's download said of it. */
    default Optional<SiteMark> mark() {
        return SiteMark.in(details().metadata());
    }

    /** Tells whether it was handed in after the deadline, or has its site's mark for that. */
    default boolean late() {
        return pastDue() || mark().filter(SiteMark::late).isPresent();
    }

    /** Tells whether it is late for a deadline that was given, and so does not count. */
    default boolean pastDue() {
        return false;
    }

    /** Tells a run on a custom input, which is no attempt at its problem. */
    default boolean isCustomRun() {
        Judgement judgement = judgement();
        return judgement != null && judgement.custom() != null;
    }

    /** Returns what a replay compares this row with, or null if it is compared with nothing. */
    default @Nullable Previous previous() {
        return null;
    }

    /** Tells whether the row is compared and its code or score differs, as it does where there was no verdict before. */
    default boolean changed() {
        Previous previous = previous();
        return previous != null && previous.differsFrom(status(), score());
    }

    /**
     * The old side of a replay's comparison. A replay gives one to every graded row, {@link #NONE} where there was no
     * verdict.
     *
     * @param verdict one of our codes, or an earlier judge's own word, which becomes our code where it is a known one
     *     such as "Accepted"; null if there was no verdict
     * @param score without its details; null if there was none
     * @param recorded whether it is an earlier judge's
     */
    record Previous(@Nullable String verdict, @Nullable Score score, boolean recorded) {
        public static final Previous NONE = new Previous(null, null, false);

        /** A score that only one side has is no change, since {@code --all-tests} alone decides that. */
        public boolean differsFrom(String status, @Nullable Score now) {
            return verdict == null
                    || Statuses.contradicts(verdict, status)
                    || (score != null
                            && now != null
                            && (score.score() != now.score() || !Objects.equals(score.maxScore(), now.maxScore())));
        }

        /** Returns the old verdict with its score. */
        public String labelWithScore() {
            return score == null ? label() : label() + " " + Labels.score(score);
        }

        public Previous {
            verdict = verdict == null || verdict.isBlank() ? null : Statuses.codeOrWord(verdict);
        }

        /** Returns the old verdict as reports show it. */
        public String label() {
            return verdict == null ? "(none)" : verdict;
        }

        /** Compares with an older verdict of ours. */
        public static Previous of(Verdict old) {
            Score score = old.judgement().score();
            return new Previous(old.code().name(), score == null ? null : score.withoutDetails(), false);
        }

        /** Compares with what an earlier judge recorded, if anything. */
        public static Previous recordedIn(Details details, UnaryOperator<String> reader) {
            Details.Recorded recorded = details.recorded();
            return recorded == null || recorded.verdict() == null
                    ? NONE
                    : new Previous(reader.apply(recorded.verdict()), null, true);
        }
    }

    /**
     * What a replay makes of a verdict that differs from the live one, in its code or in how it came about.
     *
     * @param cause {@code tests}, {@code toolchain} or {@code setting}, several of these, or {@code none}
     * @param publish whether applying the replay publishes it
     * @param borderline whether it may be noise
     * @param basis names the history and the live outcome that it was compared with
     */
    record Review(String cause, boolean publish, boolean borderline, String basis) {}

    /**
     * A submission with its verdict.
     *
     * @param previous for a replay only, like {@code review}
     */
    record Graded(
            Submission.Content content,
            Verdict verdict,
            @Nullable Previous previous,
            @Nullable Review review,
            boolean pastDue)
            implements Row {
        public Graded(Submission.Content content, Verdict verdict, @Nullable Previous previous) {
            this(content, verdict, previous, null, false);
        }

        public Graded(Submission.Content content, Verdict verdict) {
            this(content, verdict, null);
        }

        @Override
        public String id() {
            return verdict.id();
        }

        @Override
        public String problem() {
            return verdict.problem();
        }

        @Override
        public Details details() {
            return verdict.details();
        }

        @Override
        public String status() {
            return verdict.code().name();
        }

        @Override
        public String message() {
            return verdict.judgement().message();
        }
    }

    /**
     * Something that is not ours to grade, which is no failure.
     *
     * @param reason a few words that all rows skipped for this reason share
     */
    record Skipped(String id, @Nullable String problem, Details details, String reason, String message) implements Row {
        public static final String UNUSABLE_PROBLEM = "unusable problem";
        public static final String NO_SANDBOX = "no sandbox";
        public static final String NO_TOOLCHAIN_FOR = "no toolchain for ";

        @Override
        public String status() {
            return Statuses.SKIPPED;
        }
    }

    /** Something that could not be read. */
    record Rejected(String id, @Nullable String problem, Details details, String message) implements Row {
        @Override
        public String status() {
            return Statuses.REJECTED;
        }
    }
}
