package dev.streamjudge.cli.options;

import dev.streamjudge.io.DateText;
import dev.streamjudge.io.TextDecoder;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.Redaction;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.problem.score.Scoring;
import dev.streamjudge.report.AttemptRule;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.course.ClassWork;
import dev.streamjudge.report.course.DueDate;
import dev.streamjudge.report.course.GradeColumn;
import dev.streamjudge.report.course.GradesFile;
import dev.streamjudge.report.course.Lateness;
import dev.streamjudge.report.course.Roster;
import dev.streamjudge.report.course.Unattributed;
import dev.streamjudge.report.html.FeedbackPages;
import dev.streamjudge.report.html.ReportSubject;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code grade} for a class: which attempts count, and what is handed back. */
public final class CourseOptions {
    private static final double MAX_POINTS = 1_000_000;

    @Option(
            names = "--due",
            paramLabel = "T",
            description =
                    "Later work is graded and marked, but does not count. Such as '2026-10-02 23:59', in this machine's time zone unless it names one.")
    private @Nullable String due;

    @Option(names = "--attempt", paramLabel = "WHICH", description = "The attempt that counts: best (default) or last.")
    private AttemptRule rule = AttemptRule.BEST;

    @Option(
            names = "--roster",
            paramLabel = "IN.csv",
            description = "The course site's export of grades, as CSV or xlsx.")
    private @Nullable Path rosterFile;

    @Option(
            names = "--grades",
            paramLabel = "OUT.csv",
            description = "Write that export here, with each student's points.")
    private @Nullable Path grades;

    @Option(
            names = "--points",
            paramLabel = "N",
            description = "The points for full marks (default: the export's, or 100).")
    private @Nullable Double points;

    @Option(
            names = "--grade-column",
            paramLabel = "NAME",
            description = "The export's column for the points. It is added if it is missing.")
    private @Nullable String columnName;

    @Option(
            names = "--feedback-dir",
            paramLabel = "DIR",
            description = "Write a page for each author, with nothing of any other.")
    private @Nullable Path feedbackFolder;

    private @Nullable Roster roster;

    public AttemptRule rule() {
        return rule;
    }

    public Optional<DueDate> due() {
        try {
            return Optional.ofNullable(due).map(text -> DueDate.of(DateText.parse(text), ZoneId.systemDefault()));
        } catch (DateTimeParseException e) {
            throw new UsageException("--due is " + e.getMessage());
        }
    }

    /** Checks the options and reads the roster, so that a mistake is told before grading starts. */
    public Optional<Lateness> prepare(@Nullable Charset encoding) throws IOException {
        if ((rosterFile == null) != (grades == null)) {
            throw new UsageException(
                    "--roster and --grades go together: the site's export, and the file to write with the points");
        } else if (columnName != null && (rosterFile == null || columnName.isBlank())) {
            throw new UsageException("--grade-column names a column of --roster");
        } else if (points != null && !(points > 0 && points <= MAX_POINTS)) {
            throw new UsageException("--points must be above 0, and at most 1000000");
        }
        roster = rosterFile == null ? null : Roster.read(rosterFile, new TextDecoder(encoding));
        return due().map(date -> new Lateness(date, roster));
    }

    /**
     * Opens the files that were asked for.
     *
     * @param chosenProblem that of {@code --problem}
     */
    public List<Report> openFiles(
            OverwriteGuard guard,
            Problems problems,
            @Nullable String chosenProblem,
            ReportSubject subject,
            Consumer<String> notices)
            throws IOException {
        if (grades == null && feedbackFolder == null) {
            return List.of();
        }
        List<String> given = chosenProblem == null
                ? ProblemOptions.ownIds(problems)
                : List.of(problems.find(chosenProblem).map(Problem::id).orElse(ProblemIds.normalize(chosenProblem)));
        GradeColumn column = roster == null
                ? null
                : GradeColumn.of(roster, columnName, assignmentNames(guard.problemFolders(), given));
        ClassWork work = new ClassWork(
                rule,
                given,
                points != null
                        ? points
                        : column == null ? Scoring.PERCENT : column.outOf().orElse(Scoring.PERCENT));
        List<Report> files = new ArrayList<>(List.of(work));
        Roster read = roster;
        if (grades != null && read != null && column != null) {
            guard.checkGrades(grades, earlier -> GradesFile.isMadeFrom(read, earlier));
            files.add(new GradesFile(grades, read, column, work, notices));
        }
        if (feedbackFolder != null) {
            files.add(new FeedbackPages(
                    feedbackFolder,
                    work,
                    subject.titles(),
                    judgement -> Redaction.showingAtMost(Feedback.PUBLIC, judgement)));
        }
        files.add(new Unattributed(notices));
        return files;
    }

    private static List<String> assignmentNames(List<Path> problemFolders, List<String> given) {
        List<String> names = new ArrayList<>();
        problemFolders.forEach(folder ->
                names.add(String.valueOf(folder.toAbsolutePath().normalize().getFileName())
                        .replaceFirst("(?i)\\.zip$", "")));
        names.addAll(given.size() == 1 ? given : List.of());
        return names.isEmpty() ? List.of("Points") : names;
    }
}
