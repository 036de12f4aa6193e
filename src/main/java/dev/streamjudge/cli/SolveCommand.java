package dev.streamjudge.cli;

import dev.streamjudge.cli.options.ProblemOptions;
import dev.streamjudge.event.EventLimits;
import dev.streamjudge.problem.InvalidInputException;
import dev.streamjudge.problem.Problem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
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
final class SolveCommand implements Callable<Integer> {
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
            return Main.FAULTY_ROWS;
        }
        // PowerShell saves redirected text as UTF-16, with a byte order mark.
        boolean isUtf16 = input.length > 1 && (input[0] & 0xFE) == 0xFE && (input[0] ^ input[1]) == 1;
        try {
            Console.print(problem.solve(new String(input, isUtf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)));
            return Main.DONE;
        } catch (InvalidInputException e) {
            Console.say("INVALID: " + e.getMessage());
            return Main.FAULTY_ROWS;
        }
    }
}
