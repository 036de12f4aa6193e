package dev.streamjudge.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.streamjudge.Events;
import dev.streamjudge.Judges;
import dev.streamjudge.TestBroker;
import dev.streamjudge.TestService;
import dev.streamjudge.io.Resources;
import dev.streamjudge.judge.Judge;
import dev.streamjudge.judge.JudgeSettings;
import dev.streamjudge.pack.Folders;
import dev.streamjudge.site.HttpSite;
import dev.streamjudge.stream.cluster.Cluster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class PeersTest {
    @TempDir
    private Path root;

    @AutoClose
    private final Cluster cluster = TestBroker.newCluster(Map.of());

    private HttpSite start(String name, String answer, JudgeSettings settings, Resources resources) throws IOException {
        Folders folders = new Folders(root.resolve(name))
                .write("same", "1.in", "1", "1.out", "1")
                .write("other", "1.in", "1", "1.out", answer);
        Judge judge = Judges.own(folders.read(Judges.TOOLCHAINS), settings);
        return new HttpSite(
                TestService.start(TestService.locationOf(cluster), name, folders.root(), null, judge, resources)
                        .url());
    }

    @Test
    void gradersThatDifferSaySoUntilOneHasLeft() throws IOException {
        try (Resources first = new Resources()) {
            HttpSite site = start("a-1", "1", JudgeSettings.DEFAULT, first);
            try (Resources second = new Resources()) {
                start("b", "2", JudgeSettings.DEFAULT.withTimeFactor(2).withTestSeed(987654321), second);
                Events.until("warnings", () -> !site.warnings().isEmpty());

                assertThat(site.warnings())
                        .satisfiesExactly(
                                settings -> assertThat(settings)
                                        .startsWith("the graders a-1 and b differ in settings: --test-seed (#")
                                        .endsWith("--time-factor (1 and 2)")
                                        .doesNotContain("987654321"),
                                problems -> assertThat(problems).contains("differ in local problems: other;"));
            }
            Events.until("no warnings", () -> site.warnings().isEmpty());
        }
    }
}
