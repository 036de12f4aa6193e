package dev.streamjudge.stream.progress;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.judge.GradingProgress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A record of the progress topic.
 *
 * @param origin the submission's, as in its verdict
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ProgressEvent(
        int schema,
        String id,
        String problem,
        String stage,
        @Nullable Integer passed,
        @Nullable Integer total,
        Origin origin) {
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    private static final List<String> STAGES = Stream.of(GradingProgress.Stage.values())
            .map(stage -> stage.name().toLowerCase(Locale.ROOT))
            .toList();

    public ProgressEvent {
        Stream.of(id, problem, stage, origin).forEach(Objects::requireNonNull);
    }

    static ProgressEvent of(Submission submission, Origin origin, GradingProgress progress) {
        String stage = progress.stage().name().toLowerCase(Locale.ROOT);
        return new ProgressEvent(
                1, submission.id(), submission.problem(), stage, progress.passed(), progress.total(), origin);
    }

    static Optional<ProgressEvent> read(byte @Nullable [] json) {
        try {
            return json == null ? Optional.empty() : Optional.ofNullable(JSON.readValue(json, ProgressEvent.class));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    byte[] write() {
        try {
            return JSON.writeValueAsBytes(this);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Two graders report on one submission, so its stages can arrive out of order. */
    boolean isOutdatedBy(ProgressEvent known) {
        return origin.equals(known.origin) && STAGES.indexOf(stage) < STAGES.indexOf(known.stage);
    }
}
