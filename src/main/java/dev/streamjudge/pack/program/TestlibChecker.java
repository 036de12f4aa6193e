package dev.streamjudge.pack.program;

import dev.streamjudge.problem.ExportRules;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.compare.Comparison;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.Measurement.Exited;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs a checker or a validator, or reads an interactor's end, by testlib's conventions. */
public record TestlibChecker(JuryProgram tool) {
    /** For a problem without scores, whose checker may still give a share of 1. */
    public static final Worth OUT_OF_ONE = new Worth(1, 1);

    /** testlib's statuses for a wrong answer, a wrong format, trailing output and an early end. */
    private static final Set<Integer> WRONG = Set.of(1, 2, 4, 8);

    /** The status of "partially correct" is the number itself, so these are told by their words. */
    private static final Pattern POINTS =
            Pattern.compile("(?m)^(?:points |partially correct \\()(\\d{1,15}(?:\\.\\d+)?)");

    private static final Pattern GIVES_POINTS = Pattern.compile("\\b(quitp\\s*\\(|_pc\\s*\\(|_points\\b)");
    private static final double ROUNDING = 1e-9;

    /**
     * What a checker's points mean on one test.
     *
     * @param full those with which the test is passed
     * @param factor turns them into the problem's points
     */
    public record Worth(double full, double factor) {}

    public static boolean givesPoints(ProgramSource code) {
        return GIVES_POINTS.matcher(code.text()).find();
    }

    /** Describes a problem that has these programs. */
    public static ExportRules exportRules(
            Optional<ProgramSource> checker,
            Optional<ProgramSource> interactor,
            List<ExportRules.Subtask> subtasks,
            ProgramPool pool) {
        return Stream.of(checker, interactor).flatMap(Optional::stream).anyMatch(TestlibChecker::givesPoints)
                ? new ExportRules.NotExportable(
                        "its checker gives partial points, which the format allows only for an accepted output")
                : new ExportRules.Testlib(checker.map(pool::sourceOf), interactor.map(pool::sourceOf), subtasks);
    }

    /** Runs a validator, which accepts an input with exit status 0. */
    public static Optional<String> complaintAboutInput(JuryProgram validator, List<String> arguments, byte[] input) {
        Measurement run = validator.run(arguments, input, JuryProgram.LIMITS);
        if (run.ending() instanceof Measurement.Stopped) {
            throw validator.failure(run, "on an input");
        }
        String words = validator.words(run).replaceFirst("^FAIL ", "");
        return run.succeeded()
                ? Optional.empty()
                : Optional.of(words.isEmpty() ? validator.code().name() + " rejects it" : words);
    }

    public Comparison check(TestCase test, byte[] output, byte[] answer, Worth worth) {
        List<String> files = List.of(
                tool.offer("input", test.inputData().bytes()),
                tool.offer("output", output),
                tool.offer("answer", answer));
        return decision(test, tool.run(files, new byte[0], JuryProgram.LIMITS), "checker", worth);
    }

    /**
     * Reads what a checker or an interactor has decided.
     *
     * @param role what to call the program
     */
    public Comparison decision(TestCase test, Measurement run, String role, Worth worth) {
        if (tool.crashed(run) || !(run.ending() instanceof Exited exit)) {
            throw tool.failure(run, "on " + test.name());
        }
        String words = tool.words(run).replaceFirst("^wrong answer ", "");
        Matcher given = POINTS.matcher(run.errors());
        // Only at the start: further on, the words may quote the output that was checked.
        if (exit.status() == 7
                ? given.find()
                : given.lookingAt() && given.group().startsWith("partially")) {
            double points = Double.parseDouble(given.group(1));
            return points >= worth.full() - ROUNDING
                    ? new Comparison.Same(
                            OptionalDouble.of((worth.full() > 0 ? worth.full() : points) * worth.factor()))
                    : new Comparison.PartlyRight(
                            test.expectedData().start(),
                            "the problem's " + role + " gives only part of the points: " + words,
                            OptionalDouble.of(points * worth.factor()));
        } else if (run.succeeded()) {
            return new Comparison.Same();
        } else if (!WRONG.contains(exit.status())) {
            throw tool.failure(run, "on " + test.name());
        }
        return new Comparison.Different(
                test.expectedData().start(),
                "the problem's " + role + " rejects the output" + (words.isEmpty() ? "" : ": " + words));
    }
}
