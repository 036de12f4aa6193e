package dev.streamjudge.stream.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.streamjudge.StreamJudge;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserSettingsTest {
    @ParameterizedTest
    @CsvSource({
        "isolation.level, read_uncommitted",
        "enable.idempotence, FALSE",
        "enable.auto.commit, true",
        "acks, 1",
        "retries, 0",
        "auto.offset.reset, latest",
        "processing.guarantee, at_least_once",
        "transactional.id, mine",
        "processing.exception.handler, org.apache.kafka.streams.errors.LogAndContinueProcessingExceptionHandler",
        "default.deserialization.exception.handler, org.apache.kafka.streams.errors.LogAndContinueExceptionHandler",
        "production.exception.handler, com.example.Ignore"
    })
    void aHarmfulSettingIsRefusedByNameUnderAnyPrefix(String name, String value) {
        for (String prefix : List.of("", "consumer.", "main.consumer.", "restore.consumer.", "producer.", "admin.")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> new StreamJudge(Map.of(prefix + name, value), ""))
                    .withMessageContaining(" " + prefix + name + "=" + value);
        }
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
