package dev.streamjudge.judge;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.language.Language;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.runner.StopPolicy;
import dev.streamjudge.runner.Suite;
import dev.streamjudge.runner.TestLimits;
import dev.streamjudge.runner.TestRun;
import dev.streamjudge.sandbox.Deadline;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One compiled program, to be run on any number of tests that are not a suite. */
public final class Probe implements AutoCloseable {
    /** Runtimes hold some memory whatever the input is. */
    private static final double USUAL_MEMORY_SHARE = 0.3;

    /** A failure, made as small as it can be. */
    public record Find(TestCase test, Judgement judgement) {}

    /**
     * How a test went.
     *
     * @param timeShare of the time limit
     * @param memoryShare of the memory limit
     */
    public record Tried(Optional<Find> find, double timeShare, double memoryShare) {
        /** Returns how near the program came to a limit, as one number. */
        public double cost() {
            return timeShare + Math.max(0, memoryShare - USUAL_MEMORY_SHARE);
        }
    }

    private final ProgramCheck check;
    private final List<Trial> trials = new ArrayList<>();

    public Probe(Judge judge, AdmittedSubmission admitted, PreparedProblem problem, Deadline deadline) {
        Suite first = new Suite.PassFail(
                problem.suite(judge.settings().testSeed()).subList(0, 1), StopPolicy.AT_FIRST_FAILURE);
        this.check = judge.checkOf(
                problem,
                first,
                Objects.requireNonNull(admitted.language()),
                (Submission.Program) admitted.submission().content(),
                deadline);
    }

    /** Compiles the program for each runtime that may accept it, and returns the error if none takes it. */
    public Optional<String> compile() {
        Optional<String> error = Optional.empty();
        Language second = check.language().secondChance();
        for (Language runtime : Stream.concat(
                        Stream.of(check.language()),
                        Stream.ofNullable(second)
                                .filter(other -> check.toolchains().find(other).isPresent()))
                .toList()) {
            Trial trial = new Trial(check, runtime);
            trials.add(trial);
            if (trial.run(1) == null) {
                error = error.or(() -> Optional.of(trial.assess().message()));
                trials.remove(trial);
                trial.close();
            }
        }
        return trials.isEmpty() ? error : Optional.empty();
    }

    /** A test breaks the program only if every runtime fails it. If only the second passes it, that one runs first from then on. */
    public Tried run(TestCase test) {
        TestRun first = trials.get(0).run(test);
        TestRun run = first.code() == VerdictCode.AC || trials.size() == 1
                ? first
                : trials.get(1).run(test);
        if (run.code() != VerdictCode.AC) {
            Assessor.Shown shown = trials.get(0).explain(first);
            return new Tried(
                    Optional.of(new Find(shown.test(), shown.assessment().toJudgement("", check.settings(), null))),
                    1,
                    0);
        } else if (first.code() != VerdictCode.AC) {
            Collections.reverse(trials);
        }
        TestLimits limits = trials.get(0).limits();
        return new Tried(
                Optional.empty(),
                (double) run.measured().cpuMs() / limits.timeMs(),
                run.measured().memoryKb() / 1024.0 / limits.memoryMb());
    }

    @Override
    public void close() {
        trials.forEach(Trial::close);
    }
}
