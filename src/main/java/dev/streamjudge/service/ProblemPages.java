package dev.streamjudge.service;

import dev.streamjudge.io.Repeater;
import dev.streamjudge.judge.Feedback;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.Trait;
import dev.streamjudge.web.page.ProblemPage;
import dev.streamjudge.web.page.ProblemPage.ExampleCard;
import dev.streamjudge.web.page.ProblemPage.StatementCard;
import dev.streamjudge.web.page.ProblemRoute;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Puts together the pages of a judge's problems. */
final class ProblemPages implements ProblemRoute.PageSource {
    /** How long a statement is held back for its examples. */
    private static final long PATIENCE_MS = 500;

    private final Judge judge;
    private final Runnable catchUp;
    private final ExampleCache examples = new ExampleCache();

    /** A published statement has to be fetched first, which must not hold up a thread of the server. */
    private final Executor readers = Executors.newFixedThreadPool(2, Repeater.daemons("read-statements"));

    ProblemPages(Judge judge, Runnable catchUp) {
        this.catchUp = catchUp;
        this.judge = judge;
    }

    @Override
    public Optional<CompletableFuture<ProblemPage>> find(String spelling) {
        catchUp.run();
        return judge.problems().find(spelling).map(this::pageOf);
    }

    private CompletableFuture<ProblemPage> pageOf(Problem problem) {
        CompletableFuture<Optional<List<ExampleCard>>> found = judge.settings().feedback() == Feedback.NONE
                ? CompletableFuture.completedFuture(Optional.of(List.of()))
                : examples.of(problem)
                        .thenApply(Optional::of)
                        // Too many problems are waiting for their examples, so the client is told to ask again.
                        .exceptionally(busy -> Optional.empty())
                        .completeOnTimeout(Optional.empty(), PATIENCE_MS, TimeUnit.MILLISECONDS);
        CompletableFuture<StatementCard> statement = CompletableFuture.supplyAsync(problem::statement, readers)
                .thenApply(read ->
                        new StatementCard(read.text(), read.format().name().toLowerCase(Locale.ROOT), read.link()));
        return found.thenCombine(
                statement,
                (shown, card) -> new ProblemPage(
                        problem.id(),
                        problem.description().title(),
                        problem.limits().timeMs(),
                        problem.limits().memoryMb(),
                        problem.traits().contains(Trait.INTERACTIVE),
                        problem.traits().contains(Trait.SCORED),
                        card,
                        shown.orElse(List.of()),
                        shown.isEmpty(),
                        judge.settings().takesCustomInput()));
    }
}
