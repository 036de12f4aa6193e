package dev.streamjudge.pack.format;

import dev.streamjudge.pack.program.BundledSolution;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.problem.Fingerprint;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.audit.ExampleSolution;
import dev.streamjudge.sandbox.RunLimits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A problem that was opened from files, whose own programs run in the sandbox until it is closed. */
public abstract class PreparedFolder implements PreparedProblem {
    /** The most that a test's input may hold. */
    public static final int MAX_INPUT_BYTES = 128 << 20;

    /** The most that a right output may hold: one with more blanks must still fit what a sandbox hands back. */
    public static final int MAX_ANSWER_BYTES = RunLimits.MAX_OUTPUT_BYTES / 4 * 3;

    protected static final String UNCHECKED_INPUT =
            "the input was not checked, as this problem has no input validator that can be run";

    protected final Heading heading;
    protected final ProgramPool pool;
    private final ProblemLocation location;

    protected PreparedFolder(ProblemLocation location, Heading heading, ProgramPool pool) {
        this.location = location;
        this.heading = heading;
        this.pool = pool;
    }

    /** Returns the solutions among the problem's files. */
    protected abstract List<BundledSolution> bundledSolutions();

    @Override
    public final List<ExampleSolution> solutions() {
        List<ExampleSolution> all = bundledSolutions().stream()
                .map(solution -> solution.asSubmission(pool.toolchains()))
                .toList();
        return all.isEmpty() ? List.of(new ExampleSolution.Untestable("solutions", "there are none")) : all;
    }

    @Override
    public final Fingerprint fingerprint() {
        return location.fingerprint(pool.snapshot().hash());
    }

    @Override
    public final @Nullable String fileStem() {
        return heading.fileStem();
    }

    @Override
    public final void close() {
        pool.close();
    }
}
