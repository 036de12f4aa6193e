package dev.streamjudge.web;

import dev.streamjudge.web.Service.ProblemCard;
import dev.streamjudge.web.page.ProblemPage;
import dev.streamjudge.web.page.ProblemPage.ExampleCard;
import dev.streamjudge.web.page.ProblemPage.StatementCard;
import dev.streamjudge.web.page.ProblemRoute;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Gives each listed problem a page, with its summary as the statement unless a test sets another. */
final class FakePages implements ProblemRoute.PageSource {
    volatile StatementCard statement;
    volatile boolean examplesPending;
    volatile boolean customInput = true;

    private final Supplier<List<ProblemCard>> problems;

    FakePages(Supplier<List<ProblemCard>> problems) {
        this.problems = problems;
    }

    @Override
    public Optional<CompletableFuture<ProblemPage>> find(String spelling) {
        return problems.get().stream()
                .filter(card -> card.id().equals(spelling))
                .findFirst()
                .map(card -> CompletableFuture.completedFuture(pageOf(card)));
    }

    private ProblemPage pageOf(ProblemCard card) {
        boolean pending = examplesPending;
        return new ProblemPage(
                card.id(),
                card.title(),
                card.timeMs(),
                card.memoryMb(),
                false,
                false,
                statement == null ? new StatementCard(card.summary(), "text", null) : statement,
                pending ? List.of() : List.of(new ExampleCard(card.exampleInput(), "output of " + card.id() + "\n")),
                pending,
                customInput);
    }
}
