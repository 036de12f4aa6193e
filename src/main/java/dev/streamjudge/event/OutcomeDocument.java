package dev.streamjudge.event;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.streamjudge.event.Judgement.Execution;
import dev.streamjudge.event.Judgement.Fault;
import dev.streamjudge.io.Excerpts;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A verdict or rejection in the shape of its JSON, which is flatter than the records. Fields are written in this order,
 * and a null is the same as an absent field. A field whose type is a record needs no code for its parts.
 */
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
final class OutcomeDocument {
    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    final int schema = 1;

    private @Nullable String id;
    private @Nullable String problem;
    private @Nullable String verdict;
    private @Nullable String reason;
    private @Nullable String message;

    @JsonSetter(contentNulls = Nulls.SKIP)
    private @Nullable List<String> notes;

    private @Nullable String fault;
    private Judgement.@Nullable Failure failure;
    private Judgement.@Nullable Doubt doubt;
    private Judgement.@Nullable CustomRun custom;
    private @Nullable Double score;
    private @Nullable Double maxScore;
    private @Nullable String objective;
    private @Nullable List<Score.GroupResult> groups;
    private @Nullable List<Score.TestResult> tests;
    private @Nullable Integer passed;
    private @Nullable Integer total;
    private @Nullable Long timeMs;
    private @Nullable Long memoryKb;
    private @Nullable String language;
    private @Nullable String toolchain;
    private @Nullable String author;
    private @Nullable OffsetDateTime submittedAt;
    private @Nullable String path;

    @JsonRawValue
    @JsonDeserialize(using = EventMapper.AsWritten.class)
    private @Nullable String metadata;

    private Details.@Nullable Recorded recorded;
    private @Nullable String testsVersion;
    private Judgement.@Nullable Settings settings;
    private @Nullable String judgedAt;
    private @Nullable Origin origin;
    private @Nullable String run;
    private Verdict.@Nullable Replaces replaces;
    private @Nullable String payload;

    @JsonAnyGetter
    @JsonProperty(access = JsonProperty.Access.READ_ONLY)
    Map<String, ?> moreFields = Map.of();

    private OutcomeDocument() {}

    OutcomeDocument(Outcome outcome) {
        origin = outcome.origin();
        if (outcome instanceof Verdict graded) {
            id = graded.id();
            problem = graded.problem();
            judgedAt = graded.judgedAt().toString();
            run = graded.run();
            replaces = graded.replaces();
            put(graded.judgement());
            put(graded.details());
        } else if (outcome instanceof Rejection rejection) {
            id = rejection.id();
            reason = rejection.reason().code();
            message = rejection.message();
            payload = rejection.payload();
            author = rejection.author();
            metadata = rejection.metadata();
        }
    }

    OutcomeDocument(String id, @Nullable String problem, String status, String message, Details details) {
        this.id = id;
        this.problem = problem;
        this.verdict = status;
        this.message = message;
        put(details);
    }

    Outcome toOutcome() {
        if (verdict == null) {
            return new Rejection(
                    id,
                    Rejection.Reason.ofCode(required(reason, "reason")),
                    required(message, "message"),
                    required(origin, "origin"),
                    required(payload, "payload"),
                    author,
                    metadata);
        }
        return new Verdict(
                required(id, "id"),
                required(problem, "problem"),
                Instant.parse(required(judgedAt, "judgedAt")),
                judgement(),
                new Details(author, submittedAt, path, metadata, recorded),
                required(origin, "origin"),
                run,
                replaces);
    }

    private void put(Details details) {
        author = details.author();
        submittedAt = details.submittedAt();
        path = details.path();
        metadata = details.metadata();
        recorded = details.recorded();
    }

    private void put(Judgement judgement) {
        verdict = judgement.code().name();
        message = judgement.message();
        notes = judgement.notes();
        fault = judgement.fault() == null ? null : judgement.fault().name().toLowerCase(Locale.ROOT);
        failure = judgement.failure();
        testsVersion = judgement.testsVersion();
        settings = judgement.settings();
        custom = judgement.custom();
        doubt = judgement.doubt();
        if (judgement.score() != null) {
            put(judgement.score());
        }
        Execution execution = judgement.execution();
        if (execution != null) {
            passed = execution.passed();
            total = execution.total();
            timeMs = execution.timeMs();
            memoryKb = execution.memoryKb();
            language = execution.language();
            toolchain = execution.toolchain();
        }
    }

    private void put(Score points) {
        score = points.score();
        maxScore = points.maxScore();
        objective = points.lowerIsBetter() ? "min" : null;
        groups = points.groups().isEmpty() ? null : points.groups();
        tests = points.tests();
    }

    private Judgement judgement() {
        return new Judgement(
                codeOf(required(verdict, "verdict")),
                required(message, "message"),
                notes == null ? List.of() : notes,
                failure,
                language == null ? null : execution(language),
                required(testsVersion, "testsVersion"),
                required(settings, "settings"),
                fault == null ? null : fault.equals("problem") ? Fault.PROBLEM : Fault.JUDGE,
                score == null
                        ? null
                        : new Score(
                                score,
                                maxScore,
                                "min".equals(objective),
                                Objects.requireNonNullElse(groups, List.of()),
                                Objects.requireNonNullElse(tests, List.of())),
                custom,
                doubt);
    }

    private static VerdictCode codeOf(String name) {
        try {
            return VerdictCode.valueOf(name);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "not a verdict or rejection: " + Excerpts.quote(name) + " is no verdict code", e);
        }
    }

    private Execution execution(String language) {
        return new Execution(
                required(passed, "passed"),
                required(total, "total"),
                required(timeMs, "timeMs"),
                required(memoryKb, "memoryKb"),
                language,
                required(toolchain, "toolchain"));
    }

    private static <T> T required(@Nullable T value, String name) {
        if (value == null) {
            throw new IllegalArgumentException("not a verdict or rejection: the field \"" + name + "\" is missing");
        }
        return value;
    }
}
