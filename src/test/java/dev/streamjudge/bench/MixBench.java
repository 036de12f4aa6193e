package dev.streamjudge.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.stream.audit.ServedFolder;
import dev.streamjudge.stream.client.OutcomeReader;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.lane.Grader;
import dev.streamjudge.stream.topology.GradingListener;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.Topics;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;

/** Quick programs among some that run out of time: the wall time, against the time of grading divided by the threads. */
final class MixBench implements GradingListener {
    private static final int THREADS = Runtime.getRuntime().availableProcessors();
    private static final int QUICK = 30 * THREADS;
    private static final int ENDLESS = THREADS;
    private static final int ROUNDS = Integer.getInteger("rounds", 7);

    private static final String SPINNING = "int main(void) { for (;;); }";
    private static final String RIGHT = """
            #include <stdio.h>
            int main(void) {
                int count, number, sum = 0;
                for (scanf("%d", &count); count-- > 0 && scanf("%d", &number) == 1;) sum += number;
                printf("%d\\n", sum);
            }
            """;

    private final AtomicLong workNanos = new AtomicLong();
    private final Random random = new Random(1);

    private MixBench() {}

    static void againstTotalWork(Path folder) throws Exception {
        Topics topics = new Topics("");
        new MixBench().run("as in grade", new ClusterLocation.Temporary(topics));
        new MixBench().run("as in serve", new ServedFolder(folder.resolve("data"), 0, topics, notice -> {}));
    }

    @Override
    public void graded(Submission submission, Verdict verdict, Duration took) {
        workNanos.addAndGet(took.toNanos());
    }

    private void run(String name, ClusterLocation location) throws Exception {
        try (Resources resources = new Resources()) {
            // That makes the time limit 2 s.
            Judge judge = Judges.own(Judges.problems(), JudgeSettings.DEFAULT.withTimeFactor(4));
            Cluster cluster = location.open(resources, THREADS);
            Grader grader = resources.add(() -> new Grader(cluster, judge, "local", THREADS, this));
            assertThat(grader.start(List.of(Lanes.SLOW))).isEmpty();
            ratio(cluster, 0);
            double[] ratios = new double[ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                ratios[round] = ratio(cluster, ENDLESS);
            }
            Figures.alone("mix " + name + ", wall time over work, median", Figures.median(ratios), "x");
            Figures.alone("the worst round", Arrays.stream(ratios).max().orElseThrow(), "x");
            Figures.alone("the same with quick programs alone", ratio(cluster, 0), "x");
        }
    }

    private double ratio(Cluster cluster, int endless) throws Exception {
        List<Submission> programs = new ArrayList<>();
        for (int number = 0; number < QUICK + endless; number++) {
            String source = number < QUICK ? RIGHT : SPINNING;
            programs.add(Judges.program("p", Sum.ID, "c", source));
        }
        Collections.shuffle(programs, random);
        List<VerdictCode> codes = new ArrayList<>();
        workNanos.set(0);
        try (OutcomeReader outcomes = OutcomeReader.fromNow(cluster)) {
            double seconds = Figures.seconds(() -> {
                Events.send(cluster, programs);
                Events.until("the verdicts", () -> {
                    outcomes.poll(Duration.ofMillis(50)).forEach(outcome -> codes.add(((Verdict) outcome).code()));
                    return codes.size() == programs.size();
                });
            });
            assertThat(Collections.frequency(codes, VerdictCode.AC)).isEqualTo(QUICK);
            assertThat(Collections.frequency(codes, VerdictCode.TLE)).isEqualTo(endless);
            return seconds * THREADS / (workNanos.get() / 1e9);
        }
    }
}
