package dev.streamjudge.cli.output;

/** How a command ends. */
public final class ExitStatus {
    public static final int DONE = 0;

    /** The work was done, but something in it needs attention. */
    public static final int FAULTY_ROWS = 1;

    public static final int WRONG_USAGE = 2;

    private ExitStatus() {}
}
