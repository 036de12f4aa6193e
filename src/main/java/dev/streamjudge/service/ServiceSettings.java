package dev.streamjudge.service;

import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.stream.lane.StartingPoint;
import dev.streamjudge.stream.webhook.Webhook;
import dev.streamjudge.web.WebOptions;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How to run the service.
 *
 * @param workerName null to choose one
 * @param startFrom where lanes without offsets begin; null to refuse to start if offsets were lost
 * @param threads how many programs to run at once
 * @param anyHttpPort whether a free port will do if that of {@code web} is taken
 * @param indexFolder null for one in the cache folder
 */
public record ServiceSettings(
        ClusterLocation location,
        @Nullable String workerName,
        StartingPoint.@Nullable From startFrom,
        int threads,
        WebOptions web,
        boolean anyHttpPort,
        @Nullable Path indexFolder,
        @Nullable Webhook webhook) {}
