/** What the readers of inputs give: a submission, a skip with its reason, or the cause of a failure. */
@NullMarked
package dev.streamjudge.intake.item;

import org.jspecify.annotations.NullMarked;
