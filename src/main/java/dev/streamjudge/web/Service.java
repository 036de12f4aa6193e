package dev.streamjudge.web;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Submission;
import dev.streamjudge.web.events.OutcomeStream;
import dev.streamjudge.web.history.History;
import dev.streamjudge.web.page.ProblemRoute;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the routes need of the graders behind them. One instance serves many threads. */
public interface Service {
    /** A problem as it is listed; {@code summary} and {@code exampleInput} may be empty. */
    record ProblemCard(String id, String title, String summary, String exampleInput, int timeMs, int memoryMb) {}

    /** A language with the endings of its files; {@code installed} tells whether this host has its toolchain. */
    record LanguageCard(String id, String title, List<String> endings, boolean installed) {}

    /**
     * How a lane of this process is doing.
     *
     * @param name {@code fast}, {@code slow} or {@code bulk}
     * @param state {@code starting}, {@code grading}, {@code stuck} or {@code stopped}
     * @param lag the records that wait for the lane on the whole cluster
     * @param detail why it is not grading, or empty
     */
    record LaneCard(String name, String state, long lag, String detail) {
        @JsonIgnore
        public boolean isGrading() {
            return state.equals("grading");
        }
    }

    /** How far a submission has come, as some grader last said. */
    record ProgressCard(
            Origin origin,
            String stage,
            @Nullable Integer passed,
            @Nullable Integer total) {}

    List<ProblemCard> problems();

    ProblemRoute.PageSource pages();

    List<LanguageCard> languages();

    /** Returns the latest figures at once, without asking Kafka. */
    List<LaneCard> lanes();

    /** Returns what the operator should see to, a sentence each. */
    List<String> warnings();

    Optional<ProgressCard> progressOf(String id);

    History history();

    /** See {@link OutcomeStream.StreamOpener}. */
    OutcomeStream openStream(@Nullable String after) throws IOException;

    /** Checks that a submission can be graded, and returns it with its problem's canonical id. */
    Submission admit(Submission submission) throws BadSubmissionException;

    /** Names the lane that grades an admitted submission. */
    String laneOf(Submission submission);

    /**
     * Produces admitted submissions with these headers, and returns their places once Kafka has them all.
     *
     * @throws IOException within 15 seconds if Kafka does not take them; some may have been stored
     */
    List<Origin> submit(List<Submission> submissions, Map<String, String> headers) throws IOException;
}
