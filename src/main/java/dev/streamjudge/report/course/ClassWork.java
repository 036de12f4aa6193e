package dev.streamjudge.report.course;

import dev.streamjudge.course.Assignments;
import dev.streamjudge.io.NaturalOrder;
import dev.streamjudge.report.AttemptRule;
import dev.streamjudge.report.Labels;
import dev.streamjudge.report.Report;
import dev.streamjudge.report.Row;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Each author's work on one assignment. Other reports read it once it has all the rows. */
public final class ClassWork implements Report {
    private final AttemptRule rule;
    private final List<String> given;
    private final double outOf;
    private final Map<String, AuthorWork> byAuthor = new TreeMap<>(NaturalOrder.OF_NAMES);
    private final Set<String> attempted = new TreeSet<>(NaturalOrder.OF_NAMES);

    /** @param given the problems that the user named */
    public ClassWork(AttemptRule rule, List<String> given, double outOf) {
        this.rule = rule;
        this.given = given;
        this.outOf = outOf;
    }

    @Override
    public void add(Row row) {
        String author = Labels.author(row);
        if (row.isCustomRun() || (author.equals(Labels.NO_AUTHOR) && !(row instanceof Row.Graded))) {
            return;
        }
        byAuthor.computeIfAbsent(author, first -> new AuthorWork(rule, row.mark()))
                .add(row);
        if (row instanceof Row.Graded graded) {
            attempted.add(graded.problem());
        }
    }

    @Override
    public void finish() {}

    public Map<String, AuthorWork> byAuthor() {
        return byAuthor;
    }

    /** Returns the problems that share the points: those that the user named, or else those that anybody tried. */
    public List<String> problems() {
        return !given.isEmpty() && given.size() <= Assignments.MAX_PROBLEMS ? given : List.copyOf(attempted);
    }

    public double outOf() {
        return outOf;
    }
}
