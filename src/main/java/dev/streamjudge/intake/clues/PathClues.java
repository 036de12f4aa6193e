package dev.streamjudge.intake.clues;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the path of a source file says about its problem.
 *
 * @param site the one named nearest to the file
 * @param problems the ids of the problems that it names; more than one is a contradiction
 * @param marked whether "BOJ" stands right before the number
 * @param titles the names that could be the problem's title
 */
public record PathClues(@Nullable OnlineJudge site, List<String> problems, boolean marked, List<String> titles) {}
