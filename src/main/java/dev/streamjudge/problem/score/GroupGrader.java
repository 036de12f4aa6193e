package dev.streamjudge.problem.score;

import dev.streamjudge.problem.audit.ExpectedVerdicts.Result;
import java.util.List;
import java.util.stream.DoubleStream;

/** Makes a group's mark from those of the members that were run, of which there is at least one. */
public interface GroupGrader {
    GroupGrader SUM = marks -> new Mark(firstFailure(marks), scores(marks).sum());
    GroupGrader MIN = marks -> new Mark(firstFailure(marks), scores(marks).min().orElseThrow());

    Mark grade(List<Mark> marks);

    static GroupGrader allOrNothing(double points) {
        return marks -> new Mark(firstFailure(marks), marks.stream().allMatch(Mark::accepted) ? points : 0);
    }

    /** Returns {@code AC} if there is none. */
    static Result firstFailure(List<Mark> marks) {
        return marks.stream()
                .filter(mark -> !mark.accepted())
                .map(Mark::result)
                .findFirst()
                .orElse(Result.AC);
    }

    static DoubleStream scores(List<Mark> marks) {
        return marks.stream().mapToDouble(Mark::score);
    }
}
