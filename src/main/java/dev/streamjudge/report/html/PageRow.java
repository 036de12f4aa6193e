package dev.streamjudge.report.html;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Score;
import dev.streamjudge.event.Submission;
import dev.streamjudge.report.ChangeReasons;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.Statuses;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the page keeps of a row. A text is empty where it does not apply.
 *
 * @param number its place in the input
 * @param test the test that a program failed
 * @param mistake what kind of failure that was
 * @param skipReason for skipped rows
 * @param was the old verdict, if a replay changed it
 * @param reasons why it may have changed
 * @param evidence null if the page had no room for it
 */
record PageRow(
        long number,
        String name,
        String author,
        String problem,
        String status,
        String score,
        String message,
        String doubt,
        String test,
        String mistake,
        boolean late,
        String skipReason,
        @Nullable OffsetDateTime submittedAt,
        boolean onceAccepted,
        String was,
        List<String> reasons,
        List<Fact> facts,
        @Nullable Evidence evidence) {

    /** For the message of a row whose long texts are left out. */
    private static final int SHORT_LENGTH = 300;

    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm XXX", Locale.ROOT);

    record Fact(String label, String value) {}

    static PageRow of(long number, Row row, @Nullable Evidence evidence) {
        Row.Previous previous = row.previous();
        Score score = row.score();
        return new PageRow(
                number,
                Labels.name(row),
                Labels.author(row),
                Objects.requireNonNullElse(row.problem(), ""),
                row.status(),
                score == null ? "" : Labels.score(score),
                evidence == null ? Labels.start(row.message(), SHORT_LENGTH) : row.message(),
                Labels.start(Labels.doubt(row), SHORT_LENGTH),
                failedTest(row),
                Mistakes.kindOf(row),
                row.late(),
                row instanceof Row.Skipped skipped ? skipped.reason() : "",
                row.details().submittedAt(),
                onceAccepted(row),
                previous != null && row.changed() ? previous.label() : "",
                row instanceof Row.Graded graded ? ChangeReasons.of(graded) : List.of(),
                facts(row),
                evidence);
    }

    /** Tells whether an earlier judge accepted what now fails. */
    static boolean onceAccepted(Row row) {
        Details.Recorded recorded = row.details().recorded();
        return recorded != null
                && recorded.verdict() != null
                && Statuses.isFailure(row.status())
                && Statuses.codeOrWord(recorded.verdict()).equals(Statuses.ACCEPTED);
    }

    static String minute(OffsetDateTime time) {
        return MINUTE.format(time).replace("Z", "UTC");
    }

    private static String failedTest(Row row) {
        if (row instanceof Row.Graded graded
                && graded.content() instanceof Submission.Program
                && Statuses.isFailure(row.status())) {
            Judgement.Failure failure = graded.verdict().judgement().failure();
            return failure == null ? "" : failure.test();
        }
        return "";
    }

    private static List<Fact> facts(Row row) {
        List<Fact> facts = new ArrayList<>();
        Judgement.Doubt doubt = row.doubt();
        if (doubt != null && doubt.failure() != null) {
            facts.add(new Fact("Test", doubt.failure().test()));
        }
        Judgement.Execution run = row.execution();
        if (run != null) {
            facts.add(new Fact("Passed", run.passed() + " of " + run.total()));
            facts.add(new Fact("Time", Labels.time(run.timeMs())));
            facts.add(new Fact("Memory", Labels.memory(run.memoryKb())));
            facts.add(new Fact(
                    "Language", run.language() + (run.toolchain().isEmpty() ? "" : " (" + run.toolchain() + ")")));
        }
        Details details = row.details();
        if (details.submittedAt() != null) {
            facts.add(new Fact("Submitted", minute(details.submittedAt())));
        }
        if (details.recorded() != null && details.recorded().verdict() != null) {
            facts.add(new Fact("Recorded", Labels.start(details.recorded().verdict(), SHORT_LENGTH)));
        }
        if (!Labels.name(row).equals(row.id())) {
            facts.add(new Fact("Id", row.id()));
        }
        return facts;
    }

    /** The template would write a number with commas. */
    String numberText() {
        return Long.toString(number);
    }

    String when() {
        return submittedAt == null ? "" : minute(submittedAt);
    }

    boolean hasAuthor() {
        return !author.equals(Labels.NO_AUTHOR);
    }

    boolean accepted() {
        return status.equals(Statuses.ACCEPTED);
    }

    boolean failed() {
        return Statuses.isFailure(status);
    }

    boolean graded() {
        return !status.equals(Statuses.SKIPPED) && !status.equals(Statuses.REJECTED);
    }

    String meaning() {
        return Statuses.meaning(status);
    }

    /** Returns how much of the page's room for long texts this takes. */
    int length() {
        return evidence == null ? 0 : message.length() + evidence.length();
    }
}
