package dev.streamjudge.problem.score;

/** A test or a smaller group, as part of a group. */
public sealed interface GroupMember permits ScoredTest, TestGroup {}
