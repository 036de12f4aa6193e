package dev.streamjudge.bench;

import static dev.streamjudge.catalog.ProblemAssertions.solve;

import dev.streamjudge.Judges;
import dev.streamjudge.catalog.Catalog;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.SubmissionJson;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.code.BuiltInProblem;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Small answers to eleven problems: all but the two whose solvers search. One in ten is wrong. */
final class SmallAnswers {
    private final List<Submission> kinds = new ArrayList<>();

    SmallAnswers() throws InvalidInputException {
        for (BuiltInProblem<?> problem : Catalog.problems()) {
            if (!Set.of("boj-16987", "boj-17142").contains(problem.id())) {
                String input = problem.description().exampleInput();
                kinds.add(Judges.answer("", problem.id(), input, solve(problem, input)));
            }
        }
    }

    Submission get(int number) {
        Submission kind = kinds.get(number % kinds.size());
        Submission.Answer right = (Submission.Answer) kind.content();
        return Judges.answer(
                "a" + number, kind.problem(), right.input(), number % 10 == 9 ? "wrong\n" : right.output());
    }

    Path write(Path file, int count) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            for (int number = 0; number < count; number++) {
                out.write(SubmissionJson.write(get(number)));
                out.write('\n');
            }
        }
        return file;
    }
}
