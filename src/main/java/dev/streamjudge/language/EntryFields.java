package dev.streamjudge.language;

import dev.streamjudge.io.Digests;
import dev.streamjudge.io.Excerpts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * The keys and values of one entry in a languages file. A value is the text that was typed, not YAML's guess at its
 * type, and every error names its file and line.
 */
final class EntryFields {
    /** A key with its value, and the file that gave them. */
    record Field(String file, String key, Node keyNode, Node value) {
        IOException error(String problem) {
            return error(keyNode, problem);
        }

        IOException error(Node place, String problem) {
            return new IOException(file + ", line " + (place.getStartMark().getLine() + 1) + ": " + problem);
        }

        /** Reads the value as keys with values. */
        Map<String, Field> fields() throws IOException {
            if (!(value instanceof MappingNode map)) {
                throw error(key + " needs lines like `key: value`, with a blank after the colon");
            }
            Map<String, Field> fields = new LinkedHashMap<>();
            for (NodeTuple pair : map.getValue()) {
                String name = text(pair.getKeyNode());
                if (fields.put(name, new Field(file, name, pair.getKeyNode(), pair.getValueNode())) != null) {
                    throw error(pair.getKeyNode(), Excerpts.quote(name) + " is given twice");
                }
            }
            return fields;
        }

        String text(Node node) throws IOException {
            if (node instanceof ScalarNode scalar && scalar.getValue().indexOf('\0') < 0) {
                return scalar.getValue();
            }
            throw error(node, key + " needs text here; put it in quotes if it starts with [ or {, or has a colon");
        }

        List<String> texts() throws IOException {
            if (!(value instanceof SequenceNode list)) {
                throw error(key + " needs a list, such as [one, two]");
            }
            List<String> texts = new ArrayList<>();
            for (Node item : list.getValue()) {
                texts.add(text(item));
            }
            return List.copyOf(texts);
        }
    }

    private final Field entry;
    private final Map<String, Field> fields;

    /** All that has been read, by key. */
    private final Map<String, List<String>> values = new TreeMap<>();

    /** Lays an entry's fields over those that it inherits. A key without a value takes the inherited one away. */
    EntryFields(Field entry, Map<String, Field> inherited) throws IOException {
        this.entry = entry;
        this.fields = new LinkedHashMap<>(inherited);
        fields.putAll(entry.fields());
        fields.values().removeIf(field -> field.value().getTag().equals(Tag.NULL));
    }

    String id() {
        return entry.key();
    }

    boolean has(String key) {
        return fields.containsKey(key);
    }

    boolean isBundled(String key) {
        Field field = fields.get(key);
        return field != null && field.file().equals(LanguageFile.BUNDLED_NAME);
    }

    /** Blames a key's line, or the entry's first line if the key is absent or inherited. */
    IOException error(String key, String problem) {
        Field field = fields.get(key);
        return (field != null && field.file().equals(entry.file()) ? field : entry).error(problem);
    }

    Optional<String> text(String key) throws IOException {
        Field field = fields.get(key);
        if (field == null) {
            return Optional.empty();
        }
        String text = field.text(field.value());
        if (text.isBlank()) {
            throw field.error(key + " is empty");
        }
        values.put(key, List.of(text));
        return Optional.of(text);
    }

    String required(String key) throws IOException {
        return text(key).orElseThrow(() -> missing(key));
    }

    IOException missing(String key) {
        return error(key, id() + " has no " + key + "; a new language needs file, run and self-test");
    }

    List<String> list(String key) throws IOException {
        Field field = fields.get(key);
        List<String> texts = field == null ? List.of() : field.texts();
        values.put(key, texts);
        return texts;
    }

    Map<String, String> map(String key) throws IOException {
        Map<String, String> map = new TreeMap<>();
        Field field = fields.get(key);
        if (field != null) {
            for (Field pair : field.fields().values()) {
                map.put(pair.key(), pair.text(pair.value()));
            }
        }
        map.forEach((name, value) -> values.put(key + " " + name, List.of(value)));
        return map;
    }

    boolean flag(String key) throws IOException {
        String text = text(key).orElse("false");
        if (!text.matches("(?i)true|false|yes|no")) {
            throw error(key, key + " is " + Excerpts.quote(text) + ", allowed true or false");
        }
        return text.matches("(?i)true|yes");
    }

    @Nullable
    Pattern pattern(String key) throws IOException {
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
