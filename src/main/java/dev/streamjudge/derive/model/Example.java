package dev.streamjudge.derive.model;

import dev.streamjudge.derive.reading.Reading;

/**
 * One of a problem's own inputs.
 *
 * @param secret if so, it shows the format and the habits, such as a range, a set of letters or an end marker, but
 *     no other word or list is copied from it
 */
public record Example(Reading reading, boolean secret) {}
