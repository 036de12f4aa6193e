package dev.streamjudge.pack.icpc;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.pack.files.YamlMap;
import dev.streamjudge.problem.BrokenProblemException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The settings that DOMjudge keeps beside a package's own.
 *
 * @param compare the name of the output validator
 * @param run the name of the interactor
 */
record DomjudgeIni(
        Optional<String> name,
        Optional<Double> seconds,
        List<String> validatorFlags,
        Optional<String> compare,
        Optional<String> run) {
    static final String FILE = "domjudge-problem.ini";
    static final String TIME_LIMIT_FILE = ".timelimit";

    /** The name of DOMjudge's own default validator. */
    static final String DEFAULT_COMPARE = "compare";

    static final int MAX_SECONDS = 3600;

    private static final Pattern SETTING =
            Pattern.compile("([\\w-]+)\\h*=\\h*(?:\"(.*)\"|'(.*)'|([^;]*?))\\h*(?:;.*|(?<=\\h)#.*)?");

    static DomjudgeIni read(YamlMap.SettingsFiles files) {
        Map<String, String> values = new HashMap<>();
        List<String> lines = files.text(FILE).orElse("").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).replace('\u00A0', ' ').strip();
            if (line.isEmpty() || line.matches("[;#].*|\\[.*]")) {
                continue;
            }
            Matcher setting = SETTING.matcher(line);
            if (!setting.matches()) {
                throw new BrokenProblemException(
                        FILE + ", line " + (i + 1) + ": expected `key = value`, found " + Excerpts.quote(line));
            }
            String key = setting.group(1).toLowerCase(Locale.ROOT);
            String value = Stream.of(2, 3, 4)
                    .map(setting::group)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow()
                    .strip();
            if (key.matches("time[-_]limit")) {
                throw new BrokenProblemException(FILE + ", line " + (i + 1) + ": the key is spelt timelimit");
            }
            if (!value.isEmpty()) {
                values.put(key, value);
            }
        }
        return new DomjudgeIni(
                Optional.ofNullable(values.get("name")),
                Optional.ofNullable(values.get("timelimit"))
                        .map(text -> seconds(FILE, text))
                        .or(() -> files.text(TIME_LIMIT_FILE).map(text -> seconds(TIME_LIMIT_FILE, text.strip()))),
                YamlMap.split(values.getOrDefault("special_compare_args", "")),
                Optional.ofNullable(values.get("special_compare")),
                Optional.ofNullable(values.get("special_run")).filter(name -> !name.equals("run")));
    }

    private static double seconds(String file, String text) {
        return YamlMap.positiveOf(text, MAX_SECONDS)
                .orElseThrow(() ->
                        new BrokenProblemException(file + ": " + YamlMap.notPositive("timelimit", text, MAX_SECONDS)));
    }
}
