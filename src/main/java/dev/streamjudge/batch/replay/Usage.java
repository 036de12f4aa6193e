package dev.streamjudge.batch.replay;

import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Score;
import dev.streamjudge.event.VerdictCode;
import java.util.Optional;

/** What a program used at most, and whether it met a limit on any test. */
record Usage(long timeMs, long memoryKb, boolean hitTime, boolean hitMemory) {
    private static final int FIGURE_BITS = 31;
    private static final long MAX_FIGURE = (1L << FIGURE_BITS) - 1;

    /** A run that is too slow is stopped at 1.5 times the limit, so this is between half and three quarters of that. */
    private static final double NEAR_TIME = 0.5;

    private static final double NEAR_MEMORY = 0.8;

    static Usage of(Judgement judgement) {
        Judgement.Execution run = judgement.execution();
        return run == null
                ? unpack(0)
                : new Usage(
                        run.timeMs(), run.memoryKb(), has(judgement, VerdictCode.TLE), has(judgement, VerdictCode.MLE));
    }

    private static boolean has(Judgement judgement, VerdictCode code) {
        Score score = judgement.score();
        return judgement.code() == code
                || (score != null && score.tests().stream().anyMatch(test -> test.verdict() == code));
    }

    /** Names the limit that one of two runs met while the other came near it. */
    Optional<String> limitNearTo(Usage other) {
        if ((hitTime && other.timeMs >= NEAR_TIME * timeMs) || (other.hitTime && timeMs >= NEAR_TIME * other.timeMs)) {
            return Optional.of("time");
        }
        boolean near = (hitMemory && other.memoryKb >= NEAR_MEMORY * memoryKb)
                || (other.hitMemory && memoryKb >= NEAR_MEMORY * other.memoryKb);
        return near ? Optional.of("memory") : Optional.empty();
    }

    long pack() {
        long figures = (Math.min(timeMs, MAX_FIGURE) << FIGURE_BITS) | Math.min(memoryKb, MAX_FIGURE);
        return (figures << 2) | (hitTime ? 2 : 0) | (hitMemory ? 1 : 0);
    }

    static Usage unpack(long packed) {
        return new Usage(
                packed >>> (FIGURE_BITS + 2), (packed >>> 2) & MAX_FIGURE, (packed & 2) != 0, (packed & 1) != 0);
    }
}
