package dev.streamjudge.language;

import dev.streamjudge.io.Digests;
import dev.streamjudge.io.YamlField;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The keys and values of one entry in a languages file, with those that it inherits from a bundled entry. */
final class EntryFields {
    private final YamlField entry;
    private final Map<String, YamlField> fields;

    /** All that has been read, by key. */
    private final Map<String, List<String>> values = new TreeMap<>();

    /** Lays an entry's fields over those that it inherits. A key without a value takes the inherited one away. */
    EntryFields(YamlField entry, Map<String, YamlField> inherited) {
        this.entry = entry;
        this.fields = new LinkedHashMap<>(inherited);
        fields.putAll(entry.fields());
        fields.values().removeIf(YamlField::isNull);
    }

    String id() {
        return entry.key();
    }

    boolean has(String key) {
        return fields.containsKey(key);
    }

    boolean isBundled(String key) {
        YamlField field = fields.get(key);
        return field != null && field.file().equals(LanguageFile.BUNDLED_NAME);
    }

    /** Blames a key's line, or the entry's first line if the key is absent or inherited. */
    RuntimeException error(String key, String problem) {
        YamlField field = fields.get(key);
        return (field != null && field.file().equals(entry.file()) ? field : entry).error(problem);
    }

    Optional<String> text(String key) {
        YamlField field = fields.get(key);
        if (field == null) {
            return Optional.empty();
        }
        String text = field.text();
        if (text.isBlank()) {
            throw field.error(key + " is empty");
        }
        values.put(key, List.of(text));
        return Optional.of(text);
    }

    String required(String key) {
        return text(key).orElseThrow(() -> missing(key));
    }

    RuntimeException missing(String key) {
        return error(key, id() + " has no " + key + "; a new language needs file, run and self-test");
    }

    List<String> list(String key) {
        YamlField field = fields.get(key);
        List<String> texts = field == null ? List.of() : field.texts();
        values.put(key, texts);
        return texts;
    }

    Map<String, String> map(String key) {
        Map<String, String> map = new TreeMap<>();
        YamlField field = fields.get(key);
        if (field != null) {
            for (YamlField pair : field.fields().values()) {
                map.put(pair.key(), pair.text());
            }
        }
        map.forEach((name, value) -> values.put(key + " " + name, List.of(value)));
        return map;
    }

    boolean flag(String key) {
        return text(key).isPresent() && Objects.requireNonNull(fields.get(key)).flag();
    }

    @Nullable
    Pattern pattern(String key) {
        try {
            return text(key)
                    .map(regex -> Pattern.compile(regex, Pattern.MULTILINE))
                    .orElse(null);
        } catch (PatternSyntaxException e) {
            throw error(key, key + " is not a regular expression: " + e.getDescription());
        }
    }

    /** Returns a digest of all that has been read, which comments and layout do not change. */
    String digest() {
        List<String> parts = new ArrayList<>(List.of(id()));
        values.forEach((key, texts) -> parts.addAll(List.of(key, Digests.hex(texts))));
        return Digests.hex(parts);
    }
}
