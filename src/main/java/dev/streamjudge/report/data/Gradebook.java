package dev.streamjudge.report.data;

import dev.streamjudge.report.AttemptRule;
import dev.streamjudge.report.BestVerdicts;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import dev.streamjudge.report.Statuses;
import dev.streamjudge.report.WholeFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A CSV file of the verdict and score that count for each author and problem, as Excel likes it: with a BOM and CRLF. */
public final class Gradebook implements Report {
    private static final Pattern HEADER = Pattern.compile("\uFEFF?author,(.*,)?solved(,.* score\"?)?\\R");

    private final WholeFile file;
    private final BestVerdicts best;

    /** Throws at once if the file cannot be written; nothing is written before {@link #finish}. */
    public Gradebook(Path file, AttemptRule rule) throws IOException {
        this.best = new BestVerdicts(Integer.MAX_VALUE, rule);
        this.file = new WholeFile(file);
    }

    public static boolean isStartOfOne(String text) {
        return HEADER.matcher(text).lookingAt();
    }

    @Override
    public void add(Row row) {
        best.add(row);
    }

    @Override
    public void finish() throws IOException {
        file.write(this::writeTo);
    }

    private void writeTo(OutputStream out) throws IOException {
        out.write("\uFEFF".getBytes(StandardCharsets.UTF_8));
        CsvWriter csv = new CsvWriter(out, "\r\n");
        List<String> problems = best.problems();
        List<String> scored = best.scoredProblems();
        csv.write(line("author", problems, "solved", scored.stream().map(problem -> problem + " score")));
        for (String author : best.authors()) {
            List<String> statuses = best.of(author, problems);
            csv.write(line(
                    author,
                    statuses,
                    Integer.toString(Collections.frequency(statuses, Statuses.ACCEPTED)),
                    scored.stream()
                            .map(problem -> best.scoreOf(author, problem)
                                    .map(score -> Labels.points(score.score()))
                                    .orElse(""))));
        }
        csv.flush();
    }

    private static List<String> line(String first, List<String> middle, String solved, Stream<String> scores) {
        List<String> cells = new ArrayList<>(List.of(first));
        cells.addAll(middle);
        cells.add(solved);
        scores.forEach(cells::add);
        return cells;
    }
}
