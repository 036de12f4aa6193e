package dev.streamjudge;

import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.service.RunningService;
import dev.streamjudge.service.ServiceSettings;
import dev.streamjudge.stream.cluster.ClusterException;
import dev.streamjudge.stream.cluster.ClusterLocation;
import dev.streamjudge.web.WebOptions;
import java.io.IOException;

/** Runs what {@code serve} runs, inside the tests' JVM. */
public final class TestService {
    private TestService() {}

    public static RunningService start(ClusterLocation location, Resources resources) throws IOException {
        WebOptions web = new WebOptions("127.0.0.1", 0, null, 1000, 1000);
        return RunningService.start(
                new ServiceSettings(location, "one", null, 1, web, false),
                Judges.own(Judges.problems(), JudgeSettings.DEFAULT),
                resources,
                notice -> {});
    }

    public static ClusterException awaitFailure(RunningService service) {
        Events.until("the service to fail", service.failure()::isDone);
        return service.failure().join();
    }
}
