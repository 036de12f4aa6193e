package dev.streamjudge.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.runner.TestRun;
import java.util.List;

/** Judges an answer with its problem's solver. */
record AnswerCheck(PreparedProblem problem, Feedback feedback, HeapShare heap) {
    private static final Assessment RIGHT = new Assessment(VerdictCode.AC, "the output is right");

    Assessment check(Submission.Answer answer) {
        try {
            return compare(problem.testFor(answer.input().getBytes(UTF_8)), answer)
                    .withNotes(problem.answerNotes());
        } catch (InvalidInputException e) {
            return new Assessment(VerdictCode.INVALID, e.getMessage());
        }
    }

    private Assessment compare(TestCase test, Submission.Answer answer) {
        byte[] output = answer.output().getBytes(UTF_8);
        Comparison comparison = heap.holding(test, output.length, () -> problem.check(test, output));
        if (!(comparison instanceof Comparison.Mismatch mismatch)) {
            return RIGHT;
        }
        VerdictCode code = TestRun.codeOf(mismatch);
        if (!feedback.shows(test.secret())) {
            return new Assessment(code, Explanation.withoutDetail(code).orElseThrow());
        }
        Judgement.Failure failure =
                Judgement.Failure.of("answer", answer.input(), mismatch.expected(), answer.output());
        return new Assessment(code, mismatch.message(), List.of(), failure, null, null, null);
    }
}
