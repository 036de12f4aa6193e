package dev.streamjudge.released;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.streamjudge.Cli;
import dev.streamjudge.Events;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each archive is a folder as a release wrote it. It must never be made again: it stands for users' data. */
class DataFolderIT {
    @TempDir
    Path folder;

    @Test
    void theFirstFolderOfFormatOneOpensWholeAndItsWaitingProgramIsGraded() throws IOException {
        serve("format-1.tar.gz", "answer AC", "graded WA", "waiting WA", "not-json");
    }

    /** An id says where its record was when the folder was closed. The last program's run was cut short by a crash. */
    @Test
    void verdictsAreKeptAndWorkOnEveryTopicIsGradedOnce() throws IOException {
        List<String> outcomes = serve(
                "waiting-work.tar.gz",
                "done-answer AC",
                "done-program WA",
                "unknown-problem",
                "on-results WA",
                "on-work WA",
                "on-submissions-answer WA",
                "on-submissions-program WA",
                "not-json");

        assertThat(outcomes).as("word for word").containsAll(Pins.lines("waiting-work-outcomes.jsonl"));
    }

    private List<String> serve(String archive, String... expected) throws IOException {
        try (Cli tar = new Cli(folder, List.of("tar"));
                Cli cli = new Cli(folder).with("STREAMJUDGE_DATA", "data")) {
            assertThat(tar.run("-xzf", Pins.FOLDER.resolve(archive)).status()).isZero();
            Serve serve = Serve.start(cli);
            Events.until("all outcomes", () -> outcomes(serve).size() >= expected.length);
            serve.awaitIdle();

            List<String> outcomes = outcomes(serve);
            assertThat(outcomes).map(Pins::json).map(DataFolderIT::summary).containsExactlyInAnyOrder(expected);
            assertThat(outcomes).map(json -> Pins.json(json).get("origin")).doesNotHaveDuplicates();
            return outcomes;
        }
    }

    private static List<String> outcomes(Serve serve) {
        return serve.read("verdicts", "rejections").stream()
                .map(ConsumerRecord::value)
                .toList();
    }

    private static String summary(JsonNode outcome) {
        return outcome.has("verdict")
                ? outcome.get("id").asText() + " " + outcome.get("verdict").asText()
                : outcome.get("reason").asText();
    }
}
