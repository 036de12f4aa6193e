package dev.streamjudge.web;

import dev.streamjudge.event.Rejection;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.web.Service.LaneCard;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;

/** Counts what this process does, for Prometheus. Any number of threads may call it. */
public final class Metrics {
    /** Problems beyond this many share one label, because every label costs Prometheus a series. */
    static final int MAX_PROBLEMS = 500;

    private static final String OTHER_PROBLEMS = "other";

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Map<String, Map<VerdictCode, Counter>> verdicts = new ConcurrentHashMap<>();
    private final Map<VerdictCode, Counter> otherVerdicts = new ConcurrentHashMap<>();
    private final Timer answerTime = gradingTime("answer");
    private final Timer programTime = gradingTime("program");
    private final MultiGauge lag = MultiGauge.builder("streamjudge.lane.lag")
            .description("Records that wait for the lane on the whole cluster")
            .register(registry);
    private final MultiGauge grading = MultiGauge.builder("streamjudge.lane.grading")
            .description("1 if this process's lane is grading, else 0")
            .register(registry);

    public Metrics() {
        // Every reason shows from the start, with a count of 0.
        List.of(Rejection.Reason.values()).forEach(this::rejections);
        new JvmMemoryMetrics().bindTo(registry);
    }

    public void graded(Submission submission, Verdict verdict, Duration took) {
        verdictCounter(verdict.problem(), verdict.code()).increment();
        (submission.content() instanceof Submission.Program ? programTime : answerTime).record(took);
    }

    public void rejected(Rejection rejection) {
        rejections(rejection.reason()).increment();
    }

    private Counter rejections(Rejection.Reason reason) {
        return Counter.builder("streamjudge.rejections")
                .description("Records that this process rejected")
                .tag("reason", reason.code())
                .register(registry);
    }

    void answered(int status) {
        Counter.builder("streamjudge.http.responses")
                .description("Responses of the HTTP routes")
                .tag("status", Integer.toString(status))
                .register(registry)
                .increment();
    }

    void watch(String name, String description, Supplier<Number> figure) {
        Gauge.builder(name, figure).description(description).register(registry);
    }

    synchronized String scrape(List<LaneCard> lanes) {
        show(lag, lanes, LaneCard::lag);
        show(grading, lanes, lane -> lane.isGrading() ? 1 : 0);
        return registry.scrape();
    }

    private static void show(MultiGauge gauge, List<LaneCard> lanes, ToLongFunction<LaneCard> figure) {
        gauge.register(
                lanes.stream()
                        .map(lane -> MultiGauge.Row.of(Tags.of("lane", lane.name()), figure.applyAsLong(lane)))
                        .toList(),
                true);
    }

    /** Keeps the counters at hand: finding one in the registry costs more than checking a small answer. */
    private Counter verdictCounter(String problem, VerdictCode code) {
        Map<VerdictCode, Counter> counters = verdicts.get(problem);
        if (counters == null) {
            counters = verdicts.size() < MAX_PROBLEMS ? admit(problem) : otherVerdicts;
        }
        Counter counter = counters.get(code);
        if (counter == null) {
            counter = Counter.builder("streamjudge.verdicts")
                    .description("Verdicts that this process gave")
                    .tags("problem", verdicts.containsKey(problem) ? problem : OTHER_PROBLEMS, "verdict", code.name())
                    .register(registry);
            counters.put(code, counter);
        }
        return counter;
    }

    private Map<VerdictCode, Counter> admit(String problem) {
        synchronized (verdicts) {
            return verdicts.size() < MAX_PROBLEMS
                    ? verdicts.computeIfAbsent(problem, unused -> new ConcurrentHashMap<>())
                    : verdicts.getOrDefault(problem, otherVerdicts);
        }
    }

    private Timer gradingTime(String kind) {
        return Timer.builder("streamjudge.grading")
                .description("Time taken to grade one submission")
                .tag("kind", kind)
                .serviceLevelObjectives(LongStream.of(1, 5, 25, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000, 60_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
    }
}
