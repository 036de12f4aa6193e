package dev.streamjudge.service;

import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.stream.audit.Trimmer;
import dev.streamjudge.stream.cluster.Cluster;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.OptionalTopics;
import dev.streamjudge.stream.cluster.TopicWarnings;
import dev.streamjudge.stream.peers.GraderProfile;
import dev.streamjudge.stream.peers.PeerWatch;
import dev.streamjudge.stream.publish.PublishedProblems;
import dev.streamjudge.stream.topology.OptionalTopic;
import dev.streamjudge.stream.webhook.Webhook;
import dev.streamjudge.stream.webhook.WebhookRelay;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a service does beside grading and answering requests, each on a thread of its own. */
record Chores(
        Cluster cluster,
        Judge judge,
        PublishedProblems published,
        String workerName,
        @Nullable Webhook webhook) {
    /** Starts them, and returns a future that completes if one stops by itself. */
    CompletableFuture<ClusterException> start(Resources resources, Warnings warnings) throws IOException {
        List<String> ofTopics = Stream.concat(
                        TopicWarnings.of(cluster).stream(), OptionalTopics.warnings(cluster.topics()).stream())
                .toList();
        warnings.add(() -> ofTopics);
        warnings.add(resources.add(() -> new Trimmer(cluster, Trimmer.PERIOD))::warnings);
        if (cluster.topics().has(OptionalTopic.GRADERS)) {
            warnings.add(resources.add(
                    () -> new PeerWatch(cluster, workerName, this::profile, judge.known()::isPublished))::warnings);
        }
        Webhook given = webhook;
        if (given == null) {
            return new CompletableFuture<>();
        }
        WebhookRelay relay = resources.add(() -> new WebhookRelay(cluster, given, workerName));
        warnings.add(relay::warnings);
        return relay.failure();
    }

    /** Problems that have been published meanwhile are no longer a difference. */
    private GraderProfile profile() {
        published.catchUp();
        return Profiles.of(judge, webhook);
    }
}
