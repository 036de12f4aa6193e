package dev.streamjudge.service;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.streamjudge.io.Repeater;
import dev.streamjudge.problem.PreparedProblem;
import dev.streamjudge.problem.Problem;
import dev.streamjudge.problem.TestCase;
import dev.streamjudge.web.page.ProblemPage.ExampleCard;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The examples of the problems that people look at. Opening a problem may hash all its tests, and making an example
 * compiles its solution, so both happen on threads of their own.
 */
final class ExampleCache {
    private static final Logger LOG = LoggerFactory.getLogger(ExampleCache.class);

    private static final int MAX_EXAMPLES = 8;
    private static final int MAX_SIDE_BYTES = 16 << 10;
    private static final int MAX_PROBLEMS = 100;
    private static final Duration TIME_ALLOWED = Duration.ofMinutes(1);

    /** An edit of a problem's folder shows after this time. */
    private static final Duration KEPT = Duration.ofMinutes(1);

    private final Executor readers = executor("examples-read", 2, 64);

    /** One thread with a short queue, so that browsing takes little from grading. */
    private final Executor maker = executor("examples-make", 1, 4);

    /** Weak keys are compared by identity, so a problem that has been replaced never gets its forerunner's examples. */
    private final Cache<Problem, CompletableFuture<List<ExampleCard>>> byProblem = Caffeine.newBuilder()
            .weakKeys()
            .maximumSize(MAX_PROBLEMS)
            .expireAfterWrite(KEPT)
            .build();

    /** The result fails only if too many problems are waiting, and that is not remembered. */
    CompletableFuture<List<ExampleCard>> of(Problem problem) {
        CompletableFuture<List<ExampleCard>> known = byProblem.getIfPresent(problem);
        if (known != null && known.isCompletedExceptionally()) {
            byProblem.asMap().remove(problem, known);
        }
        return byProblem.get(problem, this::find);
    }

    private CompletableFuture<List<ExampleCard>> find(Problem problem) {
        return start(problem, PreparedProblem::samples, readers)
                .thenCompose(samples -> samples.isEmpty()
                        ? start(
                                problem,
                                prepared -> prepared.makeSample().stream().toList(),
                                maker)
                        : CompletableFuture.completedFuture(samples));
    }

    private static CompletableFuture<List<ExampleCard>> start(
            Problem problem, Function<PreparedProblem, List<TestCase>> tests, Executor executor) {
        try {
            return CompletableFuture.supplyAsync(() -> cards(problem, tests), executor);
        } catch (RejectedExecutionException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    /** An example that was cut would be no valid input, so a large one is left out. */
    private static List<ExampleCard> cards(Problem problem, Function<PreparedProblem, List<TestCase>> tests) {
        try (PreparedProblem prepared = problem.open(TIME_ALLOWED)) {
            return tests.apply(prepared).stream()
                    .filter(test -> !test.secret())
                    .filter(test -> Math.max(
                                    test.inputData().size(), test.expectedData().size())
                            <= MAX_SIDE_BYTES)
                    .limit(MAX_EXAMPLES)
                    .map(test -> new ExampleCard(test.input(), test.expected()))
                    .toList();
        } catch (RuntimeException e) {
            // The statement is still worth showing, and a verdict names the fault.
            LOG.debug("{} shows no examples", problem.id(), e);
            return List.of();
        }
    }

    /** Its threads end when they are idle, so there is nothing to close. */
    private static Executor executor(String name, int threads, int waiting) {
        ThreadPoolExecutor executor = new ThreadPoolExecutor(
                threads, threads, 1, TimeUnit.MINUTES, new ArrayBlockingQueue<>(waiting), Repeater.daemons(name));
        executor.allowCoreThreadTimeOut(true);
        return executor;
    }
}
