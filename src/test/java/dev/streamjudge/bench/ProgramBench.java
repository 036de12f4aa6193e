package dev.streamjudge.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Judges;
import dev.streamjudge.Sum;
import dev.streamjudge.batch.GradeJob;
import dev.streamjudge.batch.JobSource;
import dev.streamjudge.batch.Outgoing;
import dev.streamjudge.batch.OwnGrader;
import dev.streamjudge.batch.Rows;
import dev.streamjudge.event.Submission;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.intake.item.Item;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Fixture;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.problem.Problems;
import dev.streamjudge.report.Row;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.topology.Topics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** Programs through Kafka, without the cache, on a grader that has started and has graded a few. */
final class ProgramBench {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final Problems SMALL = new Problems(List.of(new SmallTests()));

    /** How many programs each thread gets in a round, from us and from the baseline. */
    private record Load(String kind, int ours, int cold) {}

    private static final List<Load> LOADS = List.of(
            new Load("c", 30, 8),
            new Load("cpp", 15, 3),
            new Load("cpp with bits/stdc++.h", 9, 3),
            new Load("python", 40, 6),
            new Load("java", 10, 2),
            new Load("kotlin", 6, 2));

    /** A broker and a grader, as the grade command has them. */
    private record Bed(Resources resources, Cluster cluster, OwnGrader grader, Judge judge) implements AutoCloseable {
        static Bed open(Problems problems, int threads) throws IOException {
            Resources resources = new Resources();
            Judge judge = Judges.own(problems, JudgeSettings.DEFAULT);
            resources.add(() -> judge::cancel);
            Cluster cluster = new ClusterLocation.Temporary(new Topics("")).open(resources, threads);
            return new Bed(resources, cluster, resources.add(() -> new OwnGrader(cluster, judge, threads)), judge);
        }

        List<String> grade(List<Submission> programs) throws IOException {
            Iterator<Submission> next = programs.iterator();
            Rows rows = new Rows();
            JobSource source =
                    () -> next.hasNext() ? Outgoing.of(new Item.Ready(next.next()), judge.problems(), "bulk") : null;
            new GradeJob(cluster, grader).run(source, rows, done -> {});
            return rows.all.stream().map(Row::status).toList();
        }

        void accept(String kind, int count) throws IOException {
            String language = TypicalPrograms.languageOf(kind);
            assertThat(grade(Stream.generate(
                                    () -> Judges.program("p", Sum.ID, language, TypicalPrograms.distinctSource(kind)))
                            .limit(count)
                            .toList()))
                    .containsOnly("AC");
        }

        @Override
        public void close() {
            resources.close();
        }
    }

    private ProgramBench() {}

    static void againstColdRuns(Path folder) throws Exception {
        ColdJudge cold = new ColdJudge(folder, new SmallTests().suite(0));
        try (Bed bed = Bed.open(SMALL, CORES)) {
            for (Load load : LOADS) {
                String kind = load.kind();
                if (!Judges.hasToolchain(TypicalPrograms.languageOf(kind))) {
                    System.out.println(kind + " is not installed");
                    continue;
                }
                bed.accept(kind, load.ours() * CORES);
                double[] seconds = Figures.interleaved(
                        3, () -> bed.accept(kind, load.ours() * CORES), () -> cold.judge(kind, CORES, load.cold()));
                Figures.compared(
                        kind + ", 30 small tests, against cold runs",
                        60 * CORES * load.ours() / seconds[0],
                        60 * CORES * load.cold() / seconds[1],
                        "a minute");
            }
        }
    }

    static void againstOneThread() throws Exception {
        int programs = 20;
        try (Bed two = Bed.open(SMALL, 2);
                Bed one = Bed.open(SMALL, 1)) {
            // While the JVM compiles, it takes the core that one thread leaves free and two do not.
            two.accept("c", 200);
            // Enough for every set of headers to be precompiled.
            two.accept("cpp", 24);
            one.accept("cpp", 2);
            double[] seconds =
                    Figures.interleaved(5, () -> two.accept("cpp", programs), () -> one.accept("cpp", programs));
            Figures.compared(
                    "cpp, one problem, 2 threads against 1",
                    60 * programs / seconds[0],
                    60 * programs / seconds[1],
                    "a minute");
        }
    }

    static void onRealSuites() throws Exception {
        List<Fixture> all = Fixture.solutions();
        try (Bed bed = Bed.open(Judges.problems(), CORES)) {
            double total = 0;
            for (boolean right : List.of(true, false)) {
                List<Fixture> programs = all.stream()
                        .filter(program -> (program.promised() == VerdictCode.AC) == right)
                        .toList();
                double seconds = Figures.seconds(() -> assertThat(bed.grade(submissions(programs)))
                        .isEqualTo(programs.stream()
                                .map(program -> program.promised().name())
                                .toList()));
                Figures.alone(
                        programs.size() + (right ? " right programs" : " faulty programs, shrunk,")
                                + " on the built-in suites",
                        60 * programs.size() / seconds,
                        "a minute");
                total += seconds;
            }
            Figures.alone("both together", 60 * all.size() / total, "a minute");
        }
    }

    /** Twice as many graders as cores, and a thread that spins for each core. */
    static void onBusyCores() throws Exception {
        List<Fixture> right = Fixture.solutions().stream()
                .filter(program -> program.promised() == VerdictCode.AC)
                .toList();
        // Java's are few because they take long, not because they are near a limit.
        List<Fixture> light = right.stream()
                .filter(program -> !program.language().equals("java"))
                .toList();
        List<Fixture> programs = Stream.concat(
                        right.stream(), Stream.generate(() -> light).flatMap(List::stream))
                .limit(200)
                .toList();
        AtomicBoolean done = new AtomicBoolean();
        for (int core = 0; core < CORES; core++) {
            new Thread(() -> {
                        while (!done.get()) {
                            Thread.onSpinWait();
                        }
                    })
                    .start();
        }
        try (Bed bed = Bed.open(Judges.problems(), 2 * CORES)) {
            Figures.alone(
                    "200 right programs on busy cores",
                    Collections.frequency(bed.grade(submissions(programs)), "AC"),
                    "AC");
        } finally {
            done.set(true);
        }
    }

    private static List<Submission> submissions(List<Fixture> programs) throws IOException {
        List<Submission> submissions = new ArrayList<>();
        for (Fixture program : programs) {
            submissions.add(program.submission());
        }
        return submissions;
    }
}
