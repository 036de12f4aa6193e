package dev.streamjudge.pack.derived;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.language.ProgramFiles.SharedHeader;
import dev.streamjudge.pack.files.TestlibHeader;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import dev.streamjudge.sandbox.ToolCache;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The C++ that goes before a problem's own source, to run its validator backwards or to count its reference's steps. */
final class Preludes {
    private static final String REVERSING =
            textOf("steps", "places", "plan", "cells", "edges", "numbers", "words", "session", "stream", "counting");

    /** An input on which the reference overflows or leaves an array breaks some promise of the statement. */
    private static final SharedHeader METERING = new SharedHeader(
            "metered.h",
            textOf("steps", "meter", "counting"),
            List.of(
                    "-O1",
                    "-s",
                    "-D_GLIBCXX_ASSERTIONS",
                    "-fsanitize=signed-integer-overflow,bounds",
                    "-fsanitize-undefined-trap-on-error"));

    private Preludes() {}

    static ProgramSource reversed(ProgramSource validator, Optional<TestlibHeader> shared) {
        String testlib = Optional.ofNullable(validator.files().get(TestlibHeader.NAME))
                .map(Data::text)
                .or(() -> shared.map(TestlibHeader::text))
                .orElseThrow(() -> new BrokenProblemException("it needs " + TestlibHeader.NAME));
        return validator.behind(
                TestlibHeader.shared(testlib + "\n#ifndef SJ_REVERSED\n#define SJ_REVERSED\n" + REVERSING + "#endif\n"),
                "run backwards");
    }

    static ProgramSource metered(ProgramSource reference) {
        return reference.behind(METERING, "with its steps counted");
    }

    private static String textOf(String... names) {
        return Stream.of(names)
                .map(name -> new String(ToolCache.resource(Preludes.class, name + ".hpp"), UTF_8))
                .collect(Collectors.joining());
    }
}
