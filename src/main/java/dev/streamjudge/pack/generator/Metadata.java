package dev.streamjudge.pack.generator;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.pack.format.Heading;
import dev.streamjudge.pack.program.JuryProgram;
import dev.streamjudge.problem.Limits;
import dev.streamjudge.problem.Trait;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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

    static Metadata read(YamlMap.SettingsFiles files, Path folder) {
        YamlMap yaml = YamlMap.read(files, FILE);
        for (String key : yaml.keys()) {
            if (!RULES.contains(key) && LIKE_A_RULE.matcher(key).find()) {
                throw yaml.fault(key, Excerpts.quote(key) + " is not supported; known are " + String.join(", ", RULES));
            }
        }
        // The collection writes 0 where there is no limit to speak of.
        Optional<Integer> timeMs = yaml.whole("timeLimitMs", 0, 3_600_000).filter(stated -> stated > 0);
        Optional<Integer> memoryMb = yaml.whole("memoryLimitMb", 0, 1 << 16).filter(stated -> stated > 0);
        Limits limits = new Limits(
                timeMs.orElse(Heading.USUAL_LIMITS.timeMs()), memoryMb.orElse(Heading.USUAL_LIMITS.memoryMb()));
        Heading heading = new Heading(JuryProgram.oneLine(yaml.text("title").orElse("")), limits, null)
                .with(Trait.DEFAULT_TIME, timeMs.isEmpty())
                .with(Trait.DEFAULT_MEMORY, memoryMb.isEmpty());
        // That olympiad gives every language the same time.
        boolean isKoi = folder.toString().contains("/" + GeneratorFormat.COLLECTION + "/koi/");
        return new Metadata(
                isKoi ? heading.withoutExtraTime() : heading,
                yaml.flag("isSpecialJudge").orElse(false),
                yaml.flag("outputOnly").orElse(false),
                yaml.map("codes"));
    }
}
