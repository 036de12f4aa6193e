package dev.streamjudge.cli;

import dev.streamjudge.cli.options.LanguageOptions;
import dev.streamjudge.cli.output.Console;
import dev.streamjudge.cli.output.ExitStatus;
import dev.streamjudge.io.HostException;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.Languages;
import dev.streamjudge.language.Toolchain;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.report.SafeText;
import dev.streamjudge.sandbox.Deadline;
import dev.streamjudge.sandbox.HostRules;
import dev.streamjudge.sandbox.Protection;
import dev.streamjudge.sandbox.Sandbox;
import dev.streamjudge.setup.JudgeFactory;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "doctor",
        description = {
            "Try each protection and each toolchain on this host, and say how to mend what does not work.",
            "Exit status 2 means that the sandbox or an installed toolchain does not work."
        })
final class DoctorCommand implements Callable<Integer> {
    @Mixin
    private LanguageOptions options;

    private boolean healthy = true;

    @Override
    public Integer call() throws IOException {
        Languages languages = options.languages();
        try (Sandbox sandbox = Sandbox.bubblewrap(Console::warn)) {
            Optional<String> obstacle = sandbox.obstacle();
            Console.print("Sandbox (bubblewrap)\n");
            Optional<String> oldKernel = HostRules.HERE.oldKernel();
            if (oldKernel.isPresent()) {
                fail(oldKernel.get());
            }
            if (obstacle.isPresent()) {
                fail(obstacle.get() + ". Answers are graded, but programs are not run.");
            } else {
                for (Protection protection : Protection.values()) {
                    if (protection.holdsIn(sandbox)) {
                        line("ok", protection.promise());
                    } else {
                        fail(protection.promise());
                    }
                }
            }
            Console.print("Toolchains\n");
            Toolchains toolchains = new JudgeFactory(sandbox, languages).toolchains();
            for (Language language : languages.entries()) {
                examine(language, toolchains, obstacle.isEmpty());
            }
        }
        return healthy ? ExitStatus.DONE : ExitStatus.WRONG_USAGE;
    }

    private void examine(Language language, Toolchains toolchains, boolean canRun) throws IOException {
        String name = String.format(Locale.ROOT, "%-11s ", language.id());
        Optional<Toolchain> toolchain;
        try {
            toolchain = toolchains.probe(language);
        } catch (HostException e) {
            line("missing", name + e.getMessage() + "; " + language.install());
            return;
        }
        if (toolchain.isEmpty()) {
            line("missing", name + (language.optional() ? "optional; " : "") + language.install());
            return;
        }
        Optional<String> shortcoming = toolchain.get().shortcoming();
        if (shortcoming.isPresent()) {
            fail(name + shortcoming.get());
            return;
        }
        try {
            if (canRun) {
                toolchains.selfTest(language, new Deadline(JudgeSettings.MAX_DEADLINE));
            }
            line(canRun ? "ok" : "untried", name + toolchain.get().version());
        } catch (HostException | Deadline.PassedException e) {
            fail(name + e.getMessage() + "; " + language.install());
        }
    }

    private void fail(String text) throws IOException {
        healthy = false;
        line("FAILED", text);
    }

    private static void line(String state, String text) throws IOException {
        Console.print(String.format(Locale.ROOT, "  %-8s %s\n", state, SafeText.line(text)));
    }
}
