package dev.streamjudge.pack.generator;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.problem.Limits;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A generator folder's {@code metadata.yaml}.
 *
 * @param codes a language for some files
 */
record Metadata(Heading heading, boolean needsChecker, boolean outputOnly, YamlMap codes) {
    static final String FILE = "metadata.yaml";

    private static final List<String> RULES =
            List.of("timeLimitMs", "memoryLimitMb", "isSpecialJudge", "outputOnly", "codes");

    /** The collection may add keys, so only those are refused that look as if they bear on verdicts. */
    private static final Pattern LIKE_A_RULE =
            Pattern.compile("(?i)time|mem|limit|special|judge|output|interact|check");

    static Metadata read(YamlMap.SettingsFiles files) {
        YamlMap yaml = YamlMap.read(files, FILE);
        for (String key : yaml.keys()) {
            if (!RULES.contains(key) && LIKE_A_RULE.matcher(key).find()) {
                throw yaml.fault(key, Excerpts.quote(key) + " is not supported; known are " + String.join(", ", RULES));
            }
        }
        // The collection writes 0 where there is no limit to speak of.
        int timeMs = yaml.whole("timeLimitMs", 0, 3_600_000)
                .filter(stated -> stated > 0)
                .orElse(2000);
        int memoryMb = yaml.whole("memoryLimitMb", 0, 1 << 16)
                .filter(stated -> stated > 0)
                .orElse(256);
        return new Metadata(
                new Heading(JuryProgram.oneLine(yaml.text("title").orElse("")), new Limits(timeMs, memoryMb), null),
                yaml.flag("isSpecialJudge").orElse(false),
                yaml.flag("outputOnly").orElse(false),
                yaml.map("codes"));
    }
}
