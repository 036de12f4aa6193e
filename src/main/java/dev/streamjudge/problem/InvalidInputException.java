package dev.streamjudge.problem;

/** An input breaks its problem's format or constraints. */
public final class InvalidInputException extends Exception {

    public InvalidInputException(String fault) {
        // No stack trace: this is an everyday result, and the shrinker meets thousands.
        super(fault, null, false, false);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
