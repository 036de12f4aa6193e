package dev.streamjudge.bench;

import dev.streamjudge.broker.TemporaryFolder;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The benchmarks. Each prints our figure beside a baseline from the same run; see docs/performance.md. */
public final class Bench {
    private interface Part {
        void run(Path folder) throws Exception;
    }

    private Bench() {}

    private static Map<String, Part> parts() {
        Map<String, Part> parts = new LinkedHashMap<>();
        parts.put("programs", ProgramBench::againstColdRuns);
        parts.put("threads", folder -> ProgramBench.againstOneThread());
        parts.put("suites", folder -> ProgramBench.onRealSuites());
        parts.put("answers", folder -> AnswerBench.againstCopying());
        parts.put("solvers", folder -> SolverBench.againstPlainSearch());
        parts.put("growth", folder -> SolverBench.growth());
        parts.put("start", StartBench::againstBareKafka);
        parts.put("bulk", BulkBench::gradeAndReplay);
        parts.put("audit", AuditBench::onLongHistory);
        parts.put("files", BulkBench::sortOutFiles);
        parts.put("busy", folder -> ProgramBench.onBusyCores());
        parts.put("crowded", CrowdedBench::firstStarts);
        parts.put("service", ServiceBench::latencyAndMemory);
        parts.put("live", LiveBench::behindBulkWork);
        parts.put("mix", MixBench::againstTotalWork);
        parts.put("idle", IdleBench::costAndLatency);
        parts.put("history", HistoryBench::lookUps);
        parts.put("move", MoveBench::applyUndoAndCopy);
        return parts;
    }

    /** Runs the parts that are named, or all. */
    public static void main(String[] names) throws Exception {
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "off");
        Map<String, Part> parts = parts();
        if (!parts.keySet().containsAll(List.of(names))) {
            System.err.println("the parts are: " + String.join(" ", parts.keySet()));
            System.exit(2);
        }
        for (String name : names.length == 0 ? parts.keySet() : List.of(names)) {
            try (TemporaryFolder folder = new TemporaryFolder()) {
                parts.get(name).run(folder.path());
            } catch (Exception | AssertionError e) {
                System.err.println(name + " failed: " + e);
                System.exit(1);
            }
        }
        System.exit(0);
    }
}
