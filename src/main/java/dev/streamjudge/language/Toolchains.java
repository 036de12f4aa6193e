package dev.streamjudge.language;

import dev.streamjudge.io.HostException;
import dev.streamjudge.sandbox.Box;
import dev.streamjudge.sandbox.Command;
import dev.streamjudge.sandbox.Deadline;
import dev.streamjudge.sandbox.Measurement;
import dev.streamjudge.sandbox.RunLimits;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.sandbox.Scratch;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The toolchains of this machine, each looked for when it is first needed. */
public final class Toolchains {
    private static final int SELF_TEST_MB = 256;

    private final Languages languages;
    private final Sandbox sandbox;
    private final boolean usesFastPaths;
    private final Map<String, Optional<Toolchain>> found = new ConcurrentHashMap<>();
    private final Set<String> passedSelfTest = ConcurrentHashMap.newKeySet();

    public Toolchains(Languages languages, Sandbox sandbox) {
        this(languages, sandbox, true);
    }

    /** Lets a test turn the {@linkplain #usesFastPaths fast paths} off. */
    public Toolchains(Languages languages, Sandbox sandbox, boolean usesFastPaths) {
        this.languages = languages;
        this.sandbox = sandbox;
        this.usesFastPaths = usesFastPaths;
    }

    public Languages languages() {
        return languages;
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    /** Tells whether to use precompiled headers, warm compilers, class archives and forked interpreters. */
    public boolean usesFastPaths() {
        return usesFastPaths;
    }

    /** Finds a language's toolchain. One that cannot even tell its version counts as missing, for this call only. */
    public Optional<Toolchain> find(Language language) {
        try {
            return probe(language);
        } catch (HostException e) {
            return Optional.empty();
        }
    }

    /** Like {@link #find}, but throws if the tools are there and fail twice to tell their version. */
    public Optional<Toolchain> probe(Language language) {
        return found.computeIfAbsent(language.id(), id -> {
            try {
                return language.finder().find(this);
            } catch (HostException e) {
                return language.finder().find(this);
            }
        });
    }

    /** Returns the versions of the toolchains on which a language's programs may run here. */
    public List<String> versionsFor(Language language) {
        return Stream.concat(Stream.of(language), Stream.ofNullable(language.secondChance()))
                .flatMap(runtime -> find(runtime).stream())
                .map(Toolchain::version)
                .toList();
    }

    /** Tells whether a verdict's toolchain is one on which that language would run here. */
    public boolean has(String language, String version) {
        return languages
                .find(language)
                .filter(known -> versionsFor(known).contains(version))
                .isPresent();
    }

    public Toolchain require(Language language) {
        return probe(language).orElseThrow(() -> new HostException(language.describeMissing()));
    }

    /**
     * Compiles and runs the language's self-test, unless it has passed before.
     *
     * @throws HostException if the toolchain is missing or does not work
     */
    public void selfTest(Language language, Deadline deadline) {
        if (passedSelfTest.contains(language.id())) {
            return;
        }
        Toolchain toolchain = require(language);
        String failure = toolchain.version() + " fails its self-test in the sandbox: ";
        try (Box box = sandbox().open(toolchain.paths(), deadline)) {
            Compilation compilation = toolchain.compile(box, ProgramFiles.of(language.selfTest()));
            if (compilation instanceof Compilation.Refused refused) {
                throw new HostException(failure + refused.summary());
            }
            Command command = toolchain.command(box, (Compilation.Compiled) compilation, SELF_TEST_MB);
            RunLimits limits = new RunLimits(10_000, 10_000, SELF_TEST_MB + toolchain.overheadMb(), SELF_TEST_MB, 4096);
            Measurement run = box.run(command, "20 22\n".getBytes(StandardCharsets.UTF_8), limits, Scratch.EMPTY);
            String output = new String(run.output(), StandardCharsets.UTF_8);
            if (!run.succeeded() || !output.equals("42\n")) {
                throw new HostException(failure
                        + (run.errors() + output)
                                .lines()
                                .findFirst()
                                .orElse(run.ending().toString()));
            }
        }
        passedSelfTest.add(language.id());
    }
}
