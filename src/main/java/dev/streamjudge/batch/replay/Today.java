package dev.streamjudge.batch.replay;

import dev.streamjudge.judge.Judge;
import dev.streamjudge.problem.version.Fingerprint;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The conditions under which a replay grades, as far as they are known before it does. */
interface Today {
    /** Tells whether a verdict of these conditions would have the same ones now. */
    boolean isCurrent(Conditions old);

    /** Tells whether a {@code testsVersion} stands for the tests that this process has, under any id of their problem. */
    default boolean hasSameTests(Conditions old) {
        return false;
    }

    /** Names an option that explains why an old {@code testsVersion} is not today's. */
    default Optional<String> optionBehind(Conditions old) {
        return Optional.empty();
    }

    /** The conditions of this process's judge. */
    final class OfJudge implements Today {
        private final Judge judge;
        private final Map<String, Optional<Fingerprint>> fingerprints = new ConcurrentHashMap<>();

        OfJudge(Judge judge) {
            this.judge = judge;
        }

        @Override
        public boolean isCurrent(Conditions old) {
            return judge.problems().idOf(old.problem()).equals(old.problem())
                    && hasSameTests(old)
                    && !old.hasOtherTimeFactor(judge.settings().published())
                    && (old.language() == null
                            || old.toolchain() == null
                            || judge.toolchains().has(old.language(), old.toolchain()));
        }

        @Override
        public boolean hasSameTests(Conditions old) {
            return fingerprintOf(old)
                    .filter(files -> judge.testsVersions().isCurrent(files, old.testsVersion()))
                    .isPresent();
        }

        @Override
        public Optional<String> optionBehind(Conditions old) {
            return hasSameTests(old)
                    ? Optional.empty()
                    : fingerprintOf(old)
                            .flatMap(files -> judge.testsVersions().optionsBehind(files, old.testsVersion()));
        }

        /** Under the id that the verdict has, since that is part of the version. */
        private Optional<Fingerprint> fingerprintOf(Conditions old) {
            return fingerprints.computeIfAbsent(
                    old.problem(),
                    id -> judge.problems()
                            .find(id)
                            .map(problem -> problem.fingerprint().withId(id)));
        }
    }
}
