package dev.streamjudge.pack.files;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.io.YamlField;
import dev.streamjudge.problem.BrokenProblemException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A map of settings in one of a problem's YAML files, whose faults are the problem's. */
public final class YamlMap {
    private static final Pattern SIGNED = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern WHOLE = Pattern.compile("\\d{1,9}");
    private static final Pattern DECIMAL =
            Pattern.compile("\\+?(\\d{1,12}(\\.\\d{0,20})?|\\.\\d{1,20})([eE][-+]?\\d{1,2})?");

    /** Finds a problem's small files by name. */
    public interface SettingsFiles {
        Optional<String> text(String name);
    }

    private final YamlField whole;
    private final Map<String, YamlField> fields;

    private YamlMap(YamlField whole) {
        this.whole = whole;
        this.fields = whole.fields();
    }

    /** Reads a file. One that is missing is as good as empty. */
    public static YamlMap read(SettingsFiles files, String file) {
        return new YamlMap(YamlField.parse(file, files.text(file).orElse(""), BrokenProblemException::new));
    }

    public Set<String> keys() {
        return fields.keySet();
    }

    public boolean has(String key) {
        return field(key).isPresent();
    }

    public boolean isMap(String key) {
        return field(key).filter(YamlField::isMap).isPresent();
    }

    /** Refuses all keys but these, which are separated by blanks. */
    public YamlMap allowing(String keys) {
        whole.allowOnly(split(keys));
        return this;
    }

    public YamlMap map(String key) {
        return new YamlMap(field(key).orElse(new YamlField(whole.file(), key, whole.line(), null, whole.failure())));
    }

    public Optional<String> text(String key) {
        return field(key).map(field -> field.text().strip());
    }

    /** Reads a list, or the words of a text. */
    public List<String> words(String key) {
        return field(key)
                .map(field -> field.isList() ? field.texts() : split(field.text()))
                .orElse(List.of());
    }

    public Optional<Boolean> flag(String key) {
        return field(key).map(YamlField::flag);
    }

    public Optional<Integer> whole(String key, int min, int max) {
        return text(key).map(text -> {
            if (!WHOLE.matcher(text).matches() || Integer.parseInt(text) < min || Integer.parseInt(text) > max) {
                throw fault(
                        key,
                        key + " is " + Excerpts.quote(text) + ", allowed a whole number from " + min + " to " + max);
            }
            return Integer.parseInt(text);
        });
    }

    public Optional<Double> positive(String key, int max) {
        return text(key).map(text -> positiveOf(text, max).orElseThrow(() -> fault(key, notPositive(key, text, max))));
    }

    public Optional<Double> number(String key) {
        return text(key)
                .map(text -> numberOf(text)
                        .orElseThrow(
                                () -> fault(key, key + " is " + Excerpts.quote(text) + ", allowed a number like 2.5")));
    }

    /** Reads a finite decimal number, which may have a sign and an exponent. */
    public static Optional<Double> numberOf(String text) {
        return Optional.of(text)
                .filter(SIGNED.asMatchPredicate())
                .map(Double::valueOf)
                .filter(Double::isFinite);
    }

    public static Optional<Double> positiveOf(String text, int max) {
        return Optional.of(text)
                .filter(DECIMAL.asMatchPredicate())
                .map(Double::valueOf)
                .filter(number -> number > 0 && number <= max);
    }

    public static String notPositive(String key, String text, int max) {
        return key + " is " + Excerpts.quote(text) + ", allowed a number like 1.5, above 0 and up to " + max;
    }

    public static List<String> split(String words) {
        return words.isBlank() ? List.of() : List.of(words.strip().split("\\s+", -1));
    }

    public RuntimeException fault(String key, String message) {
        return Objects.requireNonNull(fields.get(key)).error(message);
    }

    private Optional<YamlField> field(String key) {
        return Optional.ofNullable(fields.get(key)).filter(field -> !field.isNull());
    }
}
