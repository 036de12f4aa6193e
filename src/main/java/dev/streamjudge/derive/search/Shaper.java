package dev.streamjudge.derive.search;

import dev.streamjudge.derive.model.InputModel;
import dev.streamjudge.derive.plan.Plan;
import dev.streamjudge.derive.reading.ReversedValidator;
import java.util.Optional;

/** Gives a valid plan other shapes and sizes, and keeps it valid. */
record Shaper(Fitter fitter, InputModel model, Groundwork groundwork) {
    private static final long SOME_CASES = 5;
    private static final long STEPS_FOR_A_SHAPE = 6_000_000;
    private static final long STEPS_AT_FULL_SIZE = 12_000_000;

    /** Finds nothing if the validator refuses even inputs like the problem's own. */
    static Optional<Shaper> of(ReversedValidator validator, InputModel model, long seed) {
        Fitter fitter = new Fitter(validator, model);
        return new SizeSearch(fitter, model, seed).find().map(groundwork -> new Shaper(fitter, model, groundwork));
    }

    Plan planOf(Shape shape) {
        return shape.applyTo(groundwork.plan(), model);
    }

    /** A program that keeps something from one case to the next fails only where there are several. */
    Frame withSomeCases(Frame frame) {
        return Frame.of(frame.amounts().keySet(), size -> model.isOuter(size) ? SOME_CASES : frame.amount(size));
    }

    /** Returns a valid input that is as like the wanted one as the validator allows. */
    Optional<Draft> fitted(Plan wanted, Frame frame, boolean ragged) {
        return fitted(frame.applyTo(wanted, ragged), frame.applyTo(groundwork.plan(), ragged), STEPS_FOR_A_SHAPE);
    }

    /** Fits a plan at a medium size first, where that is cheap. */
    Optional<Draft> enlarged(Plan wanted, Frame frame) {
        Frame medium = groundwork.medium(frame);
        Optional<Draft> trial = fitted(wanted, medium, false);
        return medium.equals(frame)
                ? trial
                : fitted(
                        frame.applyTo(trial.map(Draft::plan).orElse(wanted)),
                        frame.applyTo(groundwork.plan()),
                        STEPS_AT_FULL_SIZE);
    }

    private Optional<Draft> fitted(Plan wanted, Plan valid, long maxSteps) {
        Draft draft = fitter.repair(fitter.draw(wanted), maxSteps, valid);
        return Optional.of(draft).filter(Draft::isValid);
    }
}
