package dev.streamjudge.derive.model;

import dev.streamjudge.derive.plan.Rule;

/**
 * A rule that all of a problem's own inputs keep.
 *
 * @param firm whether it can hardly be chance. A validator may be weaker than its statement, so such a rule is kept
 *     even where the validator does not ask for it. Any other is only tried when the validator refuses an input
 */
public record Habit(Rule rule, boolean firm) {}
