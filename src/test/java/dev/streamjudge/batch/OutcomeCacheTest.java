package dev.streamjudge.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutcomeCacheTest {
    private static final Submission RIGHT = Judges.program("p", Sum.ID, "python", Sum.RIGHT_PYTHON);

    @TempDir
    Path folder;

    private boolean recalls(String build, Problem problem, JudgeSettings settings, Submission program) {
        OutcomeCache cache = new OutcomeCache(folder, () -> build, OutcomeCache.MAX_BYTES);
        Judges.of(new Problems(List.of(problem)), settings, Judges.TOOLCHAINS, Judges.HEAP, cache)
                .judge(program);
        return cache.hits() > 0;
    }

    @Test
    void recallsAProgramUntilAnythingThatItsOutcomeDependsOnChanges() {
        JudgeSettings usual = JudgeSettings.DEFAULT;
        assertThat(recalls("1", new Sum(), usual, RIGHT)).isFalse();
        assertThat(recalls("1", new Sum(), usual, Judges.program("other id", Sum.ID, "python", Sum.RIGHT_PYTHON)))
                .isTrue();

        assertThat(recalls("2", new Sum(), usual, RIGHT)).isFalse();
        assertThat(recalls("1", Sum.withStrongerTests(), usual, RIGHT)).isFalse();
        assertThat(recalls("1", new Sum(), new JudgeSettings(2, 0, Feedback.PUBLIC), RIGHT))
                .isFalse();
        assertThat(recalls("1", new Sum(), new JudgeSettings(1, 7, Feedback.PUBLIC), RIGHT))
                .isFalse();
        assertThat(recalls("1", new Sum(), new JudgeSettings(1, 0, Feedback.NONE), RIGHT))
                .isFalse();
        assertThat(recalls("1", new Sum(), usual, Judges.program("p", Sum.ID, "pypy", Sum.RIGHT_PYTHON)))
                .isFalse();
        assertThat(recalls("1", new Sum(), usual, Judges.program("p", Sum.ID, "python", Sum.RIGHT_PYTHON + "#")))
                .isFalse();
    }

    @Test
    void keepsNeitherTimeOutsNorOurFaults() {
        recalls(
                "1",
                new Sum(),
                new JudgeSettings(0.02, 0, Feedback.PUBLIC),
                Judges.program("p", Sum.ID, "cpython", "while 1: pass"));
        recalls("1", new Sum(), new JudgeSettings(1, 0, Feedback.PUBLIC, Duration.ZERO), RIGHT);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void givesBackTheWholeJudgementAndShowsItToNobodyElse() throws IOException {
        Judgement judgement = new Judgement(
                VerdictCode.WA,
                "message",
                List.of("note"),
                Judgement.Failure.of("test", "in", "wanted", "x".repeat(5000)),
                new Judgement.Execution(3, 60, 12, 3456, "python", "PyPy 7"),
                "abc",
                new Judgement.Settings(1.5, "public"));
        OutcomeCache cache = new OutcomeCache(folder, () -> "1", OutcomeCache.MAX_BYTES);
        cache.put("key", judgement);
        assertThat(cache.get("key")).contains(judgement);
        assertThat(Files.getPosixFilePermissions(folder.toFile().listFiles()[0].toPath()))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void passesOverADamagedEntryAndStaysBounded() throws IOException {
        recalls("1", new Sum(), JudgeSettings.DEFAULT, RIGHT);
        Files.writeString(folder.toFile().listFiles()[0].toPath(), "{\"verd");
        assertThat(recalls("1", new Sum(), JudgeSettings.DEFAULT, RIGHT)).isFalse();

        Judgement judgement = Judges.shared(JudgeSettings.DEFAULT).judge(RIGHT);
        OutcomeCache small = new OutcomeCache(folder, () -> "1", 10 * 4096);
        IntStream.rangeClosed(0, 500).forEach(key -> small.put("key " + key, judgement));
        assertThat(folder.toFile().list()).hasSize(10);
    }
}
