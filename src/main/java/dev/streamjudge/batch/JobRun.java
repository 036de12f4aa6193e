package dev.streamjudge.batch;

import dev.streamjudge.event.Origin;
import dev.streamjudge.event.Outcome;
import dev.streamjudge.event.Submission;
import dev.streamjudge.io.Digests;
import dev.streamjudge.stream.client.OutcomeReader;
import dev.streamjudge.stream.client.SubmissionSender;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.record.SubmitterHeaders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One run of a job on a cluster, which several processes may carry on in turn. */
public interface JobRun {
    /** Marks each record with its run, as {@code inputs:start}. It does not come back on the outcome. */
    String HEADER = SubmitterHeaders.OWN_PREFIX + "job";

    /** For a job that cannot be resumed. */
    JobRun UNNAMED = submission -> Map.of();

    static JobRun begin(List<Path> inputs) {
        Map<String, String> headers = Map.of(HEADER, prefixFor(inputs) + System.currentTimeMillis());
        return submission -> headers;
    }

    /** Returns the start that the headers of all runs of these paths share. */
    static String prefixFor(List<Path> inputs) {
        List<String> paths = inputs.stream()
                .map(path -> path.toAbsolutePath().normalize().toString())
                .sorted()
                .toList();
        return Digests.hex(paths).substring(0, 16) + ":";
    }

    /** Returns the headers for a submission's record. */
    Map<String, String> headers(Submission submission);

    default SubmissionSender openSender(Cluster cluster) {
        return new SubmissionSender(cluster);
    }

    /** Opens a reader that misses none of its outcomes. */
    default OutcomeReader openOutcomes(Cluster cluster) {
        return OutcomeReader.fromNow(cluster);
    }

    /** Returns where an earlier process has stored this submission. Each such place is given out once. */
    default Optional<Origin> claim(Submission submission) {
        return Optional.empty();
    }

    /** Keeps an outcome if it is that of a record of an earlier process, and tells whether it is. */
    default boolean keep(Outcome outcome) throws IOException {
        return false;
    }

    /** Returns an outcome that was kept. */
    default Optional<Outcome> kept(Origin origin) throws IOException {
        return Optional.empty();
    }
}
