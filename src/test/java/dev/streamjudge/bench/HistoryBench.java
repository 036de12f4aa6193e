package dev.streamjudge.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Cli;
import dev.streamjudge.event.Details;
import dev.streamjudge.event.Judgement;
import dev.streamjudge.event.Origin;
import dev.streamjudge.event.OutcomeJson;
import dev.streamjudge.event.Verdict;
import dev.streamjudge.event.VerdictCode;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.site.HttpSite;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.Patience;
import dev.streamjudge.stream.topology.Topics;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Look-ups over HTTP among 5,000,000 verdicts, beside those among 500,000, with a heap of 256 MB. */
final class HistoryBench {
    private static final int FEW = Integer.getInteger("verdicts", 5_000_000) / 10;
    private static final int AUTHORS = 50_000;
    private static final int LOOKUPS = 2000;
    private static final List<String> CODES = List.of("AC", "WA", "TLE");

    private final SmallAnswers answers = new SmallAnswers();
    private final HttpSite site;
    private final String kafka;
    private final Process serve;
    private int sent;

    private HistoryBench(Cli.Run run) throws Exception {
        site = new HttpSite(run.awaitError("serving (\\S+)").group(1));
        kafka = run.awaitError("Kafka at ([\\d.:]+)").group(1);
        serve = run.process();
    }

    static void lookUps(Path folder) throws Exception {
        try (Cli cli = new Cli(folder).with("JAVA_OPTS", "-Xmx256m")) {
            HistoryBench bench =
                    new HistoryBench(cli.start("serve", "--data", "data", "--kafka-port", 0, "--http-port", 0));
            bench.growTo(FEW);
            Map<String, Double> few = bench.measure();
            double seconds = Figures.seconds(() -> bench.growTo(10 * FEW));
            bench.measure()
                    .forEach((what, many) ->
                            Figures.compared(what, many, few.get(what), what.startsWith("heap") ? "MB" : "ms"));
            Figures.alone("indexed", 9 * FEW / seconds, "a second");
            Figures.alone(
                    "size of the index",
                    FileUtils.sizeOfDirectory(folder.resolve("data/index").toFile()) / 1e6,
                    "MB");
        }
    }

    /** Ids in no order, which is what costs an index most. */
    private static String idOf(int number) {
        return UUID.nameUUIDFromBytes(Integer.toString(number).getBytes(UTF_8)).toString();
    }

    /** One author has half of all, as after an import. */
    private static String authorOf(int number) {
        return number % 2 == 0 ? "import" : "user" + Math.floorMod(idOf(number).hashCode(), AUTHORS);
    }

    /** They go straight to their topic, as grading them would only make the run longer. */
    private Verdict verdictOf(int number) {
        VerdictCode code = VerdictCode.valueOf(CODES.get(number % 7 % CODES.size()));
        Judgement.Execution run = new Judgement.Execution(30, 30, 12, 9000, "cpp", "GCC 12.2.0");
        Judgement judgement = new Judgement(
                code,
                "passed all 30 tests",
                List.of(),
                null,
                run,
                "5c1f0e9a7b3d2c48",
                JudgeSettings.DEFAULT.published());
        Details details = new Details(authorOf(number), null, null, null, null);
        Origin origin = new Origin("submissions", number % 12, number / 12);
        return new Verdict(
                idOf(number), answers.get(number).problem(), timeOf(number), judgement, details, origin, null);
    }

    private static Instant timeOf(int number) {
        return Instant.parse("2025-01-01T00:00:00Z").plusSeconds(number);
    }

    private void growTo(int count) throws Exception {
        try (Cluster cluster = new Cluster(kafka, Map.of(), new Topics(""), Patience.OWN_BROKER);
                Producer<byte[], byte[]> producer = cluster.newProducer(Map.of())) {
            for (; sent < count; sent++) {
                Verdict verdict = verdictOf(sent);
                var unused = producer.send(new ProducerRecord<>(
                        "verdicts", verdict.problem().getBytes(UTF_8), OutcomeJson.write(verdict)));
            }
        }
        // The last of these go to every partition that is in use.
        while (IntStream.range(count - 20, count)
                        .anyMatch(
                                number -> site.get("/verdicts/" + idOf(number)).status() != 200)
                || site.get("/verdicts")
                        .headers()
                        .firstValue("Streamjudge-Index")
                        .isPresent()) {
            assertThat(serve.isAlive()).isTrue();
            Thread.sleep(1000);
        }
    }

    private Map<String, Double> measure() throws Exception {
        Map<String, IntFunction<String>> kinds = new LinkedHashMap<>();
        kinds.put("by id", number -> "/verdicts/" + idOf(number));
        kinds.put("by author", number -> "/verdicts?author=" + authorOf(number));
        kinds.put(
                "by problem",
                number -> "/verdicts?problem=" + answers.get(number).problem());
        kinds.put(
                "by verdict, 100 at a time",
                number -> "/verdicts?limit=100&verdict=" + CODES.get(number % CODES.size()));
        kinds.put(
                "by all three",
                number -> "/verdicts?author=" + authorOf(number) + "&problem="
                        + answers.get(number).problem() + "&verdict=" + CODES.get(number % CODES.size()));
        kinds.put("a page anywhere", number -> "/verdicts?before=" + timeOf(number));
        Map<String, Double> figures = new LinkedHashMap<>();
        Random random = new Random(sent);
        for (Map.Entry<String, IntFunction<String>> kind : kinds.entrySet()) {
            double[] millis = new double[LOOKUPS];
            for (int round = 0; round < LOOKUPS; round++) {
                String path = kind.getValue().apply(random.nextInt(sent));
                millis[round] = 1000
                        * Figures.seconds(() ->
                                assertThat(site.get(path).status()).as(path).isEqualTo(200));
            }
            Arrays.sort(millis);
            figures.put(kind.getKey() + ", 99th percentile", millis[LOOKUPS / 100 * 99]);
        }
        figures.put("heap in use after a collection", heapMb());
        return figures;
    }

    private double heapMb() throws Exception {
        Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
        assertThat(new ProcessBuilder(jcmd.toString(), "" + serve.pid(), "GC.run")
                        .start()
                        .waitFor())
                .isZero();
        return site.get("/metrics")
                        .text()
                        .lines()
                        .filter(line -> line.startsWith("jvm_memory_used_bytes") && line.contains("Tenured"))
                        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                        .sum()
                / 1e6;
    }
}
