package dev.streamjudge.derive.search;

import dev.streamjudge.derive.plan.Plan;
import dev.streamjudge.derive.reading.ValidatorRun;

/** A plan, and what the validator made of it. */
public record Draft(Plan plan, ValidatorRun run) {
    public boolean isValid() {
        return run.isValid();
    }

    public byte[] input() {
        return run.text();
    }
}
