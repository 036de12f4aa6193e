package dev.streamjudge.cli.problems;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.cli.options.ProblemOptions;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.event.EventLimits;
import dev.streamjudge.io.TextDecoder;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = {
            "Print the right output for the input on standard input.",
            "An invalid input gives exit status 1."
        })
public final class SolveCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", description = "The problem, such as boj-9081 or 9081.")
    private String id;

    @Mixin
    private ProblemOptions options;

    @Override
    public Integer call() throws IOException {
        Problem problem = ProblemOptions.require(options.problems(), id);
        byte[] input = System.in.readNBytes(EventLimits.EVENT_BYTES + 1);
        if (input.length > EventLimits.EVENT_BYTES) {
            Console.say("INVALID: the input is too large, allowed 8 MiB");
            return ExitStatus.FAULTY_ROWS;
        }
        byte[] text = TextDecoder.DEFAULT.decode(input).text().getBytes(UTF_8);
        try (PreparedProblem prepared = problem.open(JudgeSettings.MAX_DEADLINE)) {
            Console.OUT.write(prepared.testFor(text).expectedData().bytes());
            return ExitStatus.DONE;
        } catch (InvalidInputException e) {
            Console.say("INVALID: " + e.getMessage());
            return ExitStatus.FAULTY_ROWS;
        }
    }
}
