package dev.streamjudge.site;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/** Who has solved what, by the rules that topics.md gives a consumer. */
final class Scoreboard {
    private static final Comparator<JsonNode> COUNTS_LAST = Comparator.<JsonNode, Boolean>comparing(
                    verdict -> verdict.has("run"))
            .thenComparing(verdict -> Instant.parse(verdict.get("judgedAt").asText()));

    private Scoreboard() {}

    /** Returns the authors who have an accepted submission. */
    static List<String> solvers(List<JsonNode> verdicts) {
        Map<JsonNode, JsonNode> byOrigin = new HashMap<>();
        verdicts.forEach(verdict -> byOrigin.merge(verdict.get("origin"), verdict, BinaryOperator.maxBy(COUNTS_LAST)));
        return byOrigin.values().stream()
                .filter(verdict -> verdict.get("verdict").asText().equals("AC") && !verdict.has("custom"))
                .map(verdict -> verdict.get("author").asText())
                .distinct()
                .sorted()
                .toList();
    }
}
