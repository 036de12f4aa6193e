package dev.streamjudge.cli;

import dev.streamjudge.intake.item.SkipReason;
import dev.streamjudge.problem.ProblemIds;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Tells somebody whose files are for BOJ problems that we lack where those can be had. Nothing is downloaded. */
final class CollectionHint implements Report {
    private static final Pattern BOJ = Pattern.compile("boj-\\d+");

    private final boolean hasCollection;
    private final Consumer<String> notices;
    private final Set<String> problems = new HashSet<>();
    private long files;

    CollectionHint(Problems known, Consumer<String> notices) {
        this.hasCollection = known.all().stream()
                .anyMatch(problem ->
                        problem.needsSandbox() && BOJ.matcher(problem.id()).matches());
        this.notices = notices;
    }

    @Override
    public void add(Row row) {
        if (row instanceof Row.Skipped skipped && skipped.reason().equals(SkipReason.UNKNOWN_PROBLEM.words())) {
            String id = ProblemIds.normalize(Objects.requireNonNullElse(skipped.problem(), ""));
            if (BOJ.matcher(id).matches()) {
                problems.add(id);
                files++;
            }
        }
    }

    @Override
    public void finish() {
        if (files > 0 && !hasCollection) {
            notices.accept(
                    Labels.count(files, "file") + (files == 1 ? " is" : " are") + " for "
                            + Labels.count(problems.size(), "BOJ problem")
                            + " that this judge lacks. The public testcase-ac collection has about 7,000; to get it and use it, run:");
            notices.accept("  git clone --depth 1 https://github.com/testcase-ac/testcase-ac");
            notices.accept("  export STREAMJUDGE_PROBLEMS=\"$PWD/testcase-ac\"");
        }
    }
}
