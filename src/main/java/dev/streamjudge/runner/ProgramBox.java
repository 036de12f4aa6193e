package dev.streamjudge.runner;

import dev.streamjudge.language.Toolchain;
import dev.streamjudge.problem.HeapShare;
import dev.streamjudge.problem.Interactor;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.BoxPair;
import dev.streamjudge.sandbox.Deadline;
import dev.streamjudge.sandbox.Sandbox;
import org.jspecify.annotations.Nullable;

/** The box of a program, and beside it that of its problem's interactor, if there is one. */
public final class ProgramBox implements AutoCloseable {
    private record Partner(BoxPair boxes, Interactor.Installed interactor) {}

    private final Box box;
    private final @Nullable Partner partner;

    private ProgramBox(Box box, @Nullable Partner partner) {
        this.box = box;
        this.partner = partner;
    }

    public static ProgramBox open(Sandbox sandbox, Toolchain toolchain, PreparedProblem problem, Deadline deadline) {
        Interactor interactor = problem.interactor().orElse(null);
        if (interactor == null) {
            return new ProgramBox(sandbox.open(toolchain.paths(), deadline), null);
        }
        BoxPair boxes = sandbox.openPair(toolchain.paths(), interactor.paths(), deadline);
        try {
            return new ProgramBox(boxes.program(), new Partner(boxes, interactor.installIn(boxes.interactor())));
        } catch (RuntimeException e) {
            boxes.close();
            throw e;
        }
    }

    public Box box() {
        return box;
    }

    public boolean isInteractive() {
        return partner != null;
    }

    /** The one place that chooses how a program's tests are run. */
    public TestRunner runnerFor(CompiledProgram program, PreparedProblem problem, LocalFiles files, HeapShare heap) {
        return partner == null
                ? new StandardIoRunner(program, problem, files, heap)
                : new InteractiveRunner(program, partner.boxes(), partner.interactor(), heap);
    }

    @Override
    public void close() {
        if (partner == null) {
            box.close();
        } else {
            partner.boxes().close();
        }
    }
}
