package dev.streamjudge.judge;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission.Program;
import dev.streamjudge.io.Digests;
import dev.streamjudge.language.Language;
import dev.streamjudge.language.Toolchains;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Remembers how programs did. A key is a hash of all that a judgement depends on, but for the build of the judge. */
public interface JudgementCache {
    JudgementCache NONE = new JudgementCache() {
        @Override
        public Optional<Judgement> get(String key) {
            return Optional.empty();
        }

        @Override
        public void put(String key, Judgement judgement) {}
    };

    Optional<Judgement> get(String key);

    void put(String key, Judgement judgement);

    static String keyOf(
            String tests, Language language, Program program, Toolchains toolchains, JudgeSettings settings) {
        List<String> parts = new ArrayList<>(List.of(
                tests,
                // As it was spelt, since that may name a standard.
                program.language(),
                // All of them, since the problem's own programs may be in any.
                toolchains.languages().fingerprint(),
                toolchains.versionsFor(language).toString(),
                settings.published() + " " + settings.allTests() + " " + settings.freshProcesses() + " "
                        + toolchains.sandbox().isConfined(),
                program.source()));
        program.files().forEach((path, text) -> parts.addAll(List.of(path, text)));
        return Digests.hex(parts);
    }
}
