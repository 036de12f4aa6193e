package dev.streamjudge.problem.audit;

/** One finding of a problem's check. */
public record CheckResult(Level level, String subject, String text) {
    /** How it went. */
    public enum Level {
        OK,
        /** Worth knowing, but no fault. */
        NOTE,
        /** It could not be checked here. */
        SKIPPED,
        FAILED
    }

    public static CheckResult ok(String subject, String text) {
        return new CheckResult(Level.OK, subject, text);
    }

    public static CheckResult note(String subject, String text) {
        return new CheckResult(Level.NOTE, subject, text);
    }

    public static CheckResult skipped(String subject, String text) {
        return new CheckResult(Level.SKIPPED, subject, text);
    }

    public static CheckResult failed(String subject, String text) {
        return new CheckResult(Level.FAILED, subject, text);
    }
}
