package dev.streamjudge.stream.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.streamjudge.StreamJudge;
import dev.streamjudge.stream.lane.LaneSettings;
import dev.streamjudge.stream.topology.Lanes;
import dev.streamjudge.stream.topology.Topics;
import java.util.Map;
import org.apache.kafka.streams.StreamsConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UserSettingsTest {
    @ParameterizedTest
    @CsvSource({
        "main.consumer.isolation.level, read_uncommitted",
        "main.consumer.enable.auto.commit, true",
        "enable.idempotence, FALSE",
        "producer.enable.idempotence, false",
        "retries, 0",
        "transactional.id, mine",
        "processing.exception.handler, org.apache.kafka.streams.errors.LogAndContinueProcessingExceptionHandler",
        "default.deserialization.exception.handler, org.apache.kafka.streams.errors.LogAndContinueExceptionHandler",
        "production.exception.handler, com.example.Ignore"
    })
    void aHarmfulSettingIsRefusedByName(String name, String value) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new StreamJudge(Map.of(name, value), ""))
                .withMessageContaining(" " + name + "=" + value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "consumer.", "producer."})
    void aSettingThatOursReplacesPassesAndHasNoEffect(String prefix) {
        Map<String, String> shared = Map.of(
                "bootstrap.servers",
                "127.0.0.1:1",
                "processing.guarantee",
                "at_least_once",
                prefix + "isolation.level",
                "read_uncommitted",
                prefix + "enable.auto.commit",
                "true",
                prefix + "auto.offset.reset",
                "latest",
                prefix + "group.protocol",
                "consumer",
                prefix + "acks",
                "1");

        var config = new StreamsConfig(LaneSettings.of(Lanes.FAST, new Topics(""), UserSettings.checked(shared)));

        assertThat(config.getString("processing.guarantee")).isEqualTo("exactly_once_v2");
        assertThat(config.getProducerConfigs("client")).containsEntry("acks", "all");
        assertThat(config.getMainConsumerConfigs("group", "client", 1))
                .containsEntry("isolation.level", "read_committed")
                .containsEntry("enable.auto.commit", "false")
                .containsEntry("auto.offset.reset", "earliest")
                .containsEntry("group.protocol", "classic");
    }

    @Test
    void tuningSecurityAndOurOwnValuesPass() {
        Map<String, String> settings = Map.of(
                "security.protocol", "SASL_SSL",
                "group.id", "from-a-shared-file",
                "producer.compression.type", "zstd",
                "acks", "-1",
                "retries", "10",
                "enable.idempotence", " True",
                "main.consumer.isolation.level", "read_committed");
        assertThat(UserSettings.checked(settings)).isEqualTo(settings);
    }
}
