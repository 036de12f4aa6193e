package dev.streamjudge.derive.reading;

import dev.streamjudge.derive.plan.Place;

/**
 * One value of an input, with the range that the validator allowed for it.
 *
 * @param index among all the reads of its input
 * @param text with one character for each byte
 */
public record Read(Place place, int index, int line, String text, long value, long low, long high) {}
