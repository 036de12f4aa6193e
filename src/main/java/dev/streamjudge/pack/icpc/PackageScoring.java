package dev.streamjudge.pack.icpc;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.pack.program.ProgramPool;
import dev.streamjudge.pack.program.ProgramSource;
import dev.streamjudge.problem.BrokenProblemException;
import dev.streamjudge.problem.Data;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.problem.Trait;
import dev.streamjudge.problem.score.Scoring;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The scoring rules of a package, in one of the format's two versions. */
interface PackageScoring {
    String SCORE_FILE = "score.txt";

    Scoring scoring();

    /** Reads the points that a validator gave for an accepted output, from the files that it left. */
    OptionalDouble pointsOf(TestCase test, Map<String, byte[]> feedback);

    /** Returns the programs that the rules need. */
    default List<ProgramSource> programs() {
        return List.of();
    }

    static Optional<PackageScoring> of(IcpcPackage pack, ProgramPool pool) {
        if (!pack.config().has(Trait.SCORED)) {
            return Optional.empty();
        }
        // Packages of the drafts between the two versions may have the newer problem.yaml and the older scoring.
        boolean older = pack.config().legacy()
                || pack.tree().files().keySet().stream()
                        .filter(path -> path.matches("data/(.*/)?testdata\\.yaml"))
                        .anyMatch(path ->
                                Stream.of("accept_score", "grader_flags").anyMatch(pack.settings(path)::has));
        return Optional.of(older ? new LegacyScoring(pack, pool) : new GroupScoring(pack));
    }

    static OptionalDouble numberIn(Map<String, byte[]> feedback, String file, TestCase test) {
        byte[] bytes = feedback.get(file);
        if (bytes == null) {
            return OptionalDouble.empty();
        }
        String text = new Data.Binary(bytes).start().strip();
        return OptionalDouble.of(YamlMap.numberOf(text)
                .orElseThrow(() -> new BrokenProblemException(
                        "its validator writes a " + file + " that is not a number, on " + test.name(),
                        Excerpts.quote(text))));
    }
}
