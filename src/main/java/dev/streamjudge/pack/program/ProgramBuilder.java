package dev.streamjudge.pack.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.language.Compilation;
import dev.streamjudge.language.Compilation.Compiled;
import dev.streamjudge.language.Compilation.Refused;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.ProgramFiles;
import dev.streamjudge.language.ProgramFiles.SharedHeader;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.pack.files.TestlibHeader;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Deadline;
import dev.streamjudge.sandbox.Measurement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;

/** Builds a problem's own programs in the sandbox. */
record ProgramBuilder(Toolchains toolchains, Deadline deadline, Optional<TestlibHeader> testlib) {

    /** What a build leaves in the box's program folder, and what its toolchain needs to know to run that. */
    record Built(String entry, Map<String, byte[]> files) {}

    /** Returns all that a build depends on. */
    List<String> keyOf(ProgramSource code) {
        Language language = code.language().orElseThrow();
        List<String> key =
                new ArrayList<>(List.of("program", code.name(), code.sources().toString(), language.id()));
        key.add(toolchains.require(language).version());
        new TreeMap<>(code.files())
                .forEach((name, file) -> key.add(name + "\0" + new String(file.bytes(), ISO_8859_1)));
        headerFor(code).ifPresent(header -> key.add(header.text()));
        return key;
    }

    Built build(ProgramSource code) {
        Language language = code.language().orElseThrow();
        Toolchain toolchain = toolchains.require(language);
        ProgramFiles program = new ProgramFiles(code.contents(), code.sources(), headerFor(code), "");
        try (Box box = toolchains.sandbox().open(toolchain.pathsToCompile(program, deadline), deadline)) {
            Compilation compilation = code.hasScripts() ? runScript(box, program) : toolchain.compile(box, program);
            Optional<Refused> refused = compilation instanceof Refused no
                    ? Optional.of(no)
                    : code.hasScripts() ? Optional.empty() : toolchain.checkSyntax(box);
            if (refused.isPresent()) {
                // A toolchain that is broken refuses every program.
                toolchains.selfTest(language, deadline);
                throw new BrokenProblemException(code.name() + " does not compile: " + explain(code, refused.get()));
            }
            return new Built(((Compiled) compilation).entry(), box.programFiles());
        }
    }

    private Optional<SharedHeader> headerFor(ProgramSource code) {
        return Optional.ofNullable(code.prelude())
                .or(() -> testlib.filter(header -> code.usesTestlib()).map(TestlibHeader::shared));
    }

    private static String explain(ProgramSource code, Refused refused) {
        if (refused.summary().contains(TestlibHeader.NAME + ": No such file")) {
            return "it needs testlib.h, which is not part of streamjudge; put a copy beside it";
        }
        if (refused.summary().contains("error: boost/")) {
            return "it needs Boost; run: sudo apt-get install libboost-dev";
        }
        // Name the files as their author knows them.
        String summary = refused.summary().replaceFirst("^\\S*/(?=testlib\\.h:)", "");
        return code.sources().size() == 1
                ? summary.replaceFirst(
                        "^Main\\.\\w+", Matcher.quoteReplacement(code.sources().get(0)))
                : summary;
    }

    private static Compilation runScript(Box box, ProgramFiles program) {
        box.put(program.files());
        // The format promises these names, which Debian links through /etc, where a box sees nothing.
        box.put(Map.of(
                JuryProgram.SHIMS + "/cc", "#!/bin/sh\nexec gcc \"$@\"\n".getBytes(UTF_8),
                JuryProgram.SHIMS + "/c++", "#!/bin/sh\nexec g++ \"$@\"\n".getBytes(UTF_8)));
        String build = program.files().containsKey("build") ? "./build && " : "";
        String script = build + "{ test -f run || { echo 'error: it leaves no file named run' >&2; false; }; }";
        Measurement run = box.build(JuryProgram.shell(box, script), Compilation.LIMITS);
        return run.succeeded() ? new Compiled("", List.of()) : Refused.of(run, box.programPath(""));
    }
}
