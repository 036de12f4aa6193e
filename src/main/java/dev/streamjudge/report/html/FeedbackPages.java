package dev.streamjudge.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.course.SiteMark;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.io.IoErrors;
import dev.streamjudge.io.NaturalOrder;
import dev.streamjudge.io.Numbers;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.WholeFile;
import dev.streamjudge.report.course.AuthorWork;
import dev.streamjudge.report.course.ClassWork;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One self-contained page for each author, made of that author's rows alone. */
public final class FeedbackPages implements Report {
    private static final String TITLE_END = " - streamjudge feedback</title>";
    private static final int MAX_ROWS_OF_AN_AUTHOR = 200;
    private static final long MAX_TEXT_LENGTH = 200_000_000;
    private static final int MAX_NAME_LENGTH = 50;

    /** All that the template shows. */
    record FeedbackPage(
            String author, String points, String gap, List<String> problems, List<FeedbackRow> rows, long leftOut) {}

    /** @param standing says whether it counts, where an author has several attempts */
    record FeedbackRow(PageRow row, String title, String standing) {}

    private record KeptRow(Row row, PageRow shown) {}

    private final Path folder;
    private final ClassWork work;
    private final UnaryOperator<String> titles;
    private final UnaryOperator<Judgement> withoutHiddenTests;
    private final Map<String, List<KeptRow>> rowsByAuthor = new HashMap<>();
    private final Map<String, Long> leftOut = new HashMap<>();
    private long textRoom = MAX_TEXT_LENGTH;

    /** Throws at once if the folder cannot be used. */
    public FeedbackPages(
            Path folder, ClassWork work, UnaryOperator<String> titles, UnaryOperator<Judgement> withoutHiddenTests)
            throws IOException {
        this.folder = folder;
        this.work = work;
        this.titles = titles;
        this.withoutHiddenTests = withoutHiddenTests;
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new IOException(
                    "cannot make the folder " + folder + ": "
                            + (Files.exists(folder) ? "a file is in the way" : IoErrors.cause(e)),
                    e);
        }
        try (Stream<Path> files = Files.list(folder)) {
            Optional<Path> other = files.filter(file -> file.toString().endsWith(".html") && !isEarlierPage(file))
                    .findFirst();
            if (other.isPresent()) {
                throw new IOException("--feedback-dir could overwrite " + other.get() + "; name a new or empty folder");
            }
        }
        if (!Files.isWritable(folder)) {
            throw new IOException("cannot write to the folder " + folder);
        }
    }

    private static boolean isEarlierPage(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(16 << 10), UTF_8).contains(TITLE_END);
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public void add(Row row) {
        String author = Labels.author(row);
        if (author.equals(Labels.NO_AUTHOR) || row.isCustomRun()) {
            return;
        }
        List<KeptRow> kept = rowsByAuthor.computeIfAbsent(author, first -> new ArrayList<>());
        if (kept.size() == MAX_ROWS_OF_AN_AUTHOR) {
            leftOut.merge(author, 1L, Long::sum);
            return;
        }
        Row safe = safe(row);
        PageRow shown = PageRow.of(kept.size() + 1L, safe, Evidence.of(safe, true));
        shown = shown.length() > textRoom ? PageRow.of(kept.size() + 1L, safe, null) : shown;
        textRoom -= shown.length();
        // Without its content, which the page's own row has as far as it is shown.
        kept.add(new KeptRow(
                row instanceof Row.Graded graded
                        ? new Row.Graded(new Submission.Answer("", ""), graded.verdict(), null, null, graded.pastDue())
                        : row,
                shown));
    }

    @Override
    public void finish() throws IOException {
        Set<String> taken = new HashSet<>();
        Set<String> written = new HashSet<>();
        for (Map.Entry<String, AuthorWork> author : work.byAuthor().entrySet()) {
            List<KeptRow> rows = rowsByAuthor.get(author.getKey());
            if (rows != null) {
                String stem = stemOf(author.getKey(), author.getValue());
                String name = stem;
                for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
                    name = stem + " " + copy;
                }
                FeedbackPage page = pageOf(author.getKey(), author.getValue(), rows);
                new WholeFile(folder.resolve(name + ".html")).write(out -> PageTemplate.write("feedback", page, out));
                written.add(name + ".html");
            }
        }
        removeReplaced(written);
    }

    /** A page for Canvas is named after an upload, so a student's earlier page may have another name. */
    private void removeReplaced(Set<String> written) throws IOException {
        UnaryOperator<String> withoutUpload = name -> name.replaceFirst("(_\\d+)_\\d+(?=_feedback\\.html$)", "$1");
        Set<String> students = written.stream().map(withoutUpload).collect(Collectors.toSet());
        try (DirectoryStream<Path> pages = Files.newDirectoryStream(folder, "*_feedback.html")) {
            for (Path page : pages) {
                String name = String.valueOf(page.getFileName());
                if (!written.contains(name) && students.contains(withoutUpload.apply(name)) && isEarlierPage(page)) {
                    Files.delete(page);
                }
            }
        }
    }

    /** What is wrong with a problem may quote its tests. */
    private Row safe(Row row) {
        if (row instanceof Row.Graded graded) {
            Verdict verdict = graded.verdict();
            Judgement shown = withoutHiddenTests.apply(verdict.judgement());
            return new Row.Graded(
                    graded.content(),
                    new Verdict(
                            verdict.id(),
                            verdict.problem(),
                            verdict.judgedAt(),
                            shown,
                            verdict.details(),
                            verdict.origin(),
                            verdict.run()),
                    null,
                    null,
                    graded.pastDue());
        }
        return row instanceof Row.Skipped skip && skip.reason().equals(Row.Skipped.UNUSABLE_PROBLEM)
                ? new Row.Skipped(
                        skip.id(),
                        skip.problem(),
                        skip.details(),
                        skip.reason(),
                        "the problem could not be judged, through no fault of this program")
                : row;
    }

    private FeedbackPage pageOf(String author, AuthorWork done, List<KeptRow> rows) {
        Optional<AuthorWork.Gap> gap = done.gap(work.problems());
        Map<String, Long> attempts = rows.stream()
                .map(KeptRow::shown)
                .filter(PageRow::graded)
                .collect(Collectors.groupingBy(PageRow::problem, Collectors.counting()));
        List<FeedbackRow> shown = rows.stream()
                .sorted(Comparator.comparing((KeptRow kept) -> !kept.shown().graded())
                        .thenComparing(kept -> kept.shown().problem(), NaturalOrder.OF_NAMES)
                        .thenComparing(kept -> !done.counts(kept.row())))
                .map(kept -> new FeedbackRow(
                        kept.shown(),
                        kept.shown().graded() ? titles.apply(kept.shown().problem()) : "",
                        !kept.shown().graded()
                                ? ""
                                : !done.counts(kept.row())
                                        ? "does not count"
                                        : attempts.getOrDefault(kept.shown().problem(), 0L) > 1 ? "counts" : ""))
                .toList();
        String points = gap.isPresent()
                ? ""
                : done.points(work.problems(), work.outOf()).toPlainString() + " of " + Numbers.plain(work.outOf());
        List<String> missing = work.problems().stream()
                .filter(problem -> !attempts.containsKey(problem))
                .toList();
        return new FeedbackPage(
                author,
                points,
                gap.map(FeedbackPages::explain).orElse(""),
                missing,
                shown,
                leftOut.getOrDefault(author, 0L));
    }

    private static String explain(AuthorWork.Gap gap) {
        return switch (gap) {
            case NOT_JUDGED -> "There are no points yet: the judge failed, through no fault of yours.";
            case ONLY_LATE -> "There are no points, as all your work came after the deadline.";
            case NOTHING_GRADED -> "There are no points, as none of your files could be graded.";
        };
    }

    /** Moodle and Canvas give an uploaded file to the student whose number is in its name, as it was in the download. */
    private static String stemOf(String author, AuthorWork done) {
        SiteMark mark = done.mark().orElse(null);
        if (mark == null
                || mark.site() == SiteMark.Site.GITHUB
                || !mark.student().matches("\\w{1,20}")) {
            return fileName(author);
        }
        return mark.site() == SiteMark.Site.MOODLE
                ? fileName(mark.name().replace('_', ' ')) + "_" + mark.student() + "_assignsubmission_file_feedback"
                : fileName(mark.name()) + "_" + mark.student() + "_" + mark.upload() + "_feedback";
    }

    private static String fileName(String name) {
        return Labels.start(name, MAX_NAME_LENGTH).replaceAll("[\\p{C}/\\\\:*?\"<>|]|^[.~ ]", "-");
    }
}
