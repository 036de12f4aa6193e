package dev.streamjudge.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.streamjudge.io.Digests;
import dev.streamjudge.io.Numbers;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.Toolchains;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.version.Fingerprint;
import dev.streamjudge.stream.peers.GraderProfile;
import dev.streamjudge.stream.webhook.Webhook;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes this process's judge, for other graders to compare with theirs. */
final class Profiles {
    private static final int HASH_LENGTH = 12;

    private Profiles() {}

    static GraderProfile of(Judge judge, @Nullable Webhook webhook) {
        JudgeSettings given = judge.settings();
        Toolchains toolchains = judge.toolchains();
        Map<String, String> settings = new HashMap<>(Map.of(
                "--time-factor",
                Numbers.plain(given.timeFactor()),
                // Through the slow hash of the tests' versions, as the seed may be a secret.
                "--test-seed",
                "#" + judge.testsVersions().of(new Fingerprint("", "", "")),
                "--feedback",
                given.feedback().toString(),
                "--alias",
                judge.problems().renames().toString(),
                "--all-tests",
                String.valueOf(given.allTests()),
                "--custom-input",
                String.valueOf(given.takesCustomInput()),
                "--derived-tests",
                given.derived().name().toLowerCase(Locale.ROOT),
                "--languages",
                "#" + hash(toolchains.languages().fingerprint())));
        if (webhook != null) {
            settings.put(
                    "--webhook",
                    "#" + hash(webhook.sign("", 0, webhook.url().toString().getBytes(UTF_8))));
        }
        Map<String, String> versions = new HashMap<>();
        for (Language language : toolchains.languages().all()) {
            toolchains.find(language).ifPresent(found -> versions.put(language.id(), found.version()));
        }
        Map<String, String> problems = new HashMap<>();
        for (Problem problem : judge.known().local().all()) {
            Fingerprint files = problem.fingerprint();
            problems.put(problem.id(), hash(files.tests(), files.limits(), files.derivation()));
        }
        return new GraderProfile(settings, versions, problems);
    }

    private static String hash(String... parts) {
        return Digests.hex(List.of(parts)).substring(0, HASH_LENGTH);
    }
}
