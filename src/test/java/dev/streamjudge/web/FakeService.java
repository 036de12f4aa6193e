package dev.streamjudge.web;

import dev.streamjudge.event.BadSubmissionException;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.history.TestHistory;
import dev.streamjudge.web.events.OutcomeStream;
import dev.streamjudge.web.history.History;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Stands for Kafka and the graders: one partition in memory, and nothing graded unless a test does it. */
final class FakeService implements Service {
    /** Runs after records are stored and before that is confirmed. */
    interface Confirmation {
        void await(List<Origin> origins) throws IOException;
    }

    volatile List<ProblemCard> problems = List.of(
            new ProblemCard("boj-2138", "Bulbs and switches", "", "3\n000\n010\n", 2000, 128),
            new ProblemCard(
                    "boj-9081",
                    "Guess the word",
                    "Print the next\narrangement.\nInput: words.",
                    "1\nACB\n",
                    1000,
                    128));
    volatile LaneCard fast = new LaneCard("fast", "grading", 0, "");
    volatile LaneCard slow = new LaneCard("slow", "grading", 0, "");
    volatile Confirmation confirmation = origins -> {};

    volatile List<String> warnings = List.of();
    volatile ProgressCard progress;
    volatile Map<String, String> lastHeaders;
    final TestHistory history = new TestHistory();

    private final FakePages pages = new FakePages(this::problems);
    private final List<Submission> stored = new ArrayList<>();

    synchronized List<Submission> stored() {
        return List.copyOf(stored);
    }

    @Override
    public List<ProblemCard> problems() {
        return problems;
    }

    @Override
    public FakePages pages() {
        return pages;
    }

    @Override
    public List<LanguageCard> languages() {
        return List.of(
                new LanguageCard("cpp", "C++", List.of("cpp", "cc"), true),
                new LanguageCard("python", "Python", List.of("py"), true),
                new LanguageCard("go", "Go", List.of("go"), false));
    }

    @Override
    public List<LaneCard> lanes() {
        return List.of(fast, slow);
    }

    @Override
    public Submission admit(Submission submission) throws BadSubmissionException {
        String id = submission.problem().startsWith("boj-") ? submission.problem() : "boj-" + submission.problem();
        if (problems.stream().noneMatch(problem -> problem.id().equals(id))) {
            throw new BadSubmissionException(Rejection.Reason.UNKNOWN_PROBLEM, submission.id(), "no problem " + id);
        }
        return submission.withProblem(id);
    }

    @Override
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public Optional<ProgressCard> progressOf(String id) {
        return Optional.ofNullable(progress);
    }

    @Override
    public History history() {
        return history;
    }

    @Override
    public OutcomeStream openStream(String after) throws IOException {
        throw new IOException("there is no Kafka");
    }

    @Override
    public String laneOf(Submission submission) {
        return submission.content() instanceof Submission.Answer ? "fast" : submission.isBulk() ? "bulk" : "slow";
    }

    @Override
    public List<Origin> submit(List<Submission> submissions, Map<String, String> headers) throws IOException {
        lastHeaders = headers;
        List<Origin> origins = new ArrayList<>();
        synchronized (this) {
            for (Submission submission : submissions) {
                origins.add(Outcomes.at(0, stored.size()));
                stored.add(submission);
            }
        }
        confirmation.await(origins);
        return origins;
    }
}
