package dev.streamjudge.derive.model;

import dev.streamjudge.derive.reading.Reading;

/** One of a problem's own inputs. Values of a secret one never go into a derived test. */
public record Example(Reading reading, boolean secret) {}
