package dev.streamjudge.web;

import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Judgement.Execution;
import dev.streamjudge.event.Judgement.Failure;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Score;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import java.time.Instant;
import java.util.List;

/** Verdicts and rejections for tests. */
final class Outcomes {
    static final Instant NOON = Instant.parse("2025-03-01T12:00:00Z");

    private static final Judgement.Settings SETTINGS = new Judgement.Settings(1, "public");

    private Outcomes() {}

    static Origin at(int partition, long offset) {
        return new Origin("submissions", partition, offset);
    }

    static Verdict verdict(String id, VerdictCode code, Origin origin) {
        return new Verdict(id, "boj-9081", NOON, ofAnswer(code), Details.NONE, origin, null);
    }

    static Verdict replayed(String id, VerdictCode code, Origin origin) {
        return new Verdict(id, "boj-9081", NOON, ofAnswer(code), Details.NONE, origin, "again");
    }

    static Rejection rejection(String id, Origin origin) {
        return new Rejection(id, Rejection.Reason.UNKNOWN_PROBLEM, "no grader knows this problem", origin, "{}");
    }

    static Judgement ofAnswer(VerdictCode code) {
        return new Judgement(code, "The verdict is " + code + ".", List.of(), null, null, "v1", SETTINGS);
    }

    /** Each part may be null. */
    static Judgement accepted(Score score, Judgement.CustomRun custom, Judgement.Doubt doubt) {
        return new Judgement(
                VerdictCode.AC, "passed", List.of(), null, null, "v1", SETTINGS, null, score, custom, doubt);
    }

    static Judgement ofProgram(VerdictCode code, String message, List<String> notes, Failure failure) {
        Execution execution = new Execution(3, 20, 41, 9216, "cpython", "CPython 3.11");
        return new Judgement(code, message, notes, failure, execution, "v1", SETTINGS);
    }
}
